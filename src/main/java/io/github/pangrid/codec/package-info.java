/** Plumbing: packing, JSON, CSV, HTML and text input. It knows no format. */
package io.github.pangrid.codec;
