package io.github.pangrid.format.penpa;

import io.github.pangrid.report.AnswerCheck;
import java.util.List;

/**
 * The answer check of a solve link.
 *
 * @param key empty if there is none
 * @param version the release whose rules the key follows
 */
record Check(String key, List<String> options, Version version, AnswerCheck result) {}
