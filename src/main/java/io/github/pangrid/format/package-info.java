/** What the formats share. Each format is a package of its own below this one. */
package io.github.pangrid.format;
