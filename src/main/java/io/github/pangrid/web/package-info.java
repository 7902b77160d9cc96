/** The local page, and the routes behind it. */
package io.github.pangrid.web;
