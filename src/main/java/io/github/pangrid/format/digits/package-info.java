/** Plain digit strings. */
package io.github.pangrid.format.digits;
