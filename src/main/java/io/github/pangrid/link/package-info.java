/** From pasted text to the payload that a link carries, within the limits. */
package io.github.pangrid.link;
