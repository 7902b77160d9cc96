package io.github.pangrid.format.penpa.write;

import io.github.pangrid.format.penpa.board.Version;
import io.github.pangrid.report.AnswerCheck;
import java.util.List;

/**
 * The answer check of a solve link.
 *
 * @param key empty if there is none
 * @param version the release whose rules the key follows
 */
public record WrittenCheck(String key, List<String> options, Version version, AnswerCheck result) {}
