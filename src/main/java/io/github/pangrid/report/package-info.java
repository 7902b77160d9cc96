/** What pangrid tells its caller: losses, warnings, refusals and the limits behind them. */
package io.github.pangrid.report;
