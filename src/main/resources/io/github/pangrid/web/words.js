// Small helpers for English.

export const sentence = (text) =>
  text.replace(/^(?!f-puzzles|pangrid|puzz\.link|\S+\.\w)./, (first) => first.toUpperCase())
    .replace(/([^.!?…])$/, "$1.");

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** A failure's cause, and then what to do about it. */
export const explained = ({ error, advice }, usualAdvice = "") => `${sentence(error)} ${advice ?? usualAdvice}`.trim();
