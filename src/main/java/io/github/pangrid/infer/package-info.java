/**
 * Reads the sentences of a rules text as statements: which drawn things, and what is said of them.
 */
package io.github.pangrid.infer;
