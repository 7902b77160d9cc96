/** How annotations, symbols and the board look, as marks. */
package io.github.pangrid.notation;
