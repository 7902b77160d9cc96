/** The geometry of boards that are not square. No part of the library's API. */
package io.github.pangrid.model.tiling;
