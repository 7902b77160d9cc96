/** Fits boards, headings, rules and codes into the frames of pages, in millimetres. */
package io.github.pangrid.render.page;
