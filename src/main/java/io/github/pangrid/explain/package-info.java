/** Sets a puzzle's rules text against its annotations, to tell what was not understood. */
package io.github.pangrid.explain;
