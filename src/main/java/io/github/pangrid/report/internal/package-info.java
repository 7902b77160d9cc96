/** Helpers for reporting, which are no part of the API. */
package io.github.pangrid.report.internal;
