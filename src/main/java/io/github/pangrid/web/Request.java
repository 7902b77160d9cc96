package io.github.pangrid.web;

/**
 * What a route is asked.
 *
 * @param text what was pasted, which is never the name of a file
 */
record Request(String text, Query query, Progress progress) {}
