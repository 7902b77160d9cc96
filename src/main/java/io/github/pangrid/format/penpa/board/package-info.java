/** The app's boards, and how it numbers the points that lie on them. */
package io.github.pangrid.format.penpa.board;
