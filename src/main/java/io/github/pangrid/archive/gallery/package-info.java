/** An archive as static web pages for solvers. */
package io.github.pangrid.archive.gallery;
