/**
 * The front door: {@link io.github.pangrid.Pangrid}. This package, {@code model} and {@code report}
 * are the library's API. Every other package may change without notice.
 */
package io.github.pangrid;
