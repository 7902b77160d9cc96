// What the list says of an entry.
import { genreNames } from "./names.js";
import { genreOf, isEdited, valueOf } from "./state.js";
import { counted, explained, sentence } from "./words.js";

const genreName = (entry) => genreNames[genreOf(entry)] ?? "";

/** A file that is one puzzle has no lines to name. */
export function placeOf({ file, place }) {
  if (!file) return sentence(place).slice(0, -1);
  return /\d/.test(place) ? `${file}, ${place}` : file;
}

export const headingOf = (entry) =>
  entry.ok ? valueOf(entry, "title").trim() || genreName(entry) || "Untitled" : placeOf(entry);

/** `twin` is the number of an earlier copy of the same puzzle. */
export function factsOf(entry, twin) {
  if (!entry.ok) {
    const start = entry.input.length > 40 ? `${entry.input.slice(0, 40)}…` : entry.input;
    return `${start && `“${start}”`} ${explained(entry)}`;
  }
  const warnings = entry.warnings.length;
  const [section, points] = ["section", "points"].map((name) => valueOf(entry, name).trim());
  return [
    valueOf(entry, "author"),
    entry.size,
    genreName(entry) !== headingOf(entry) && genreName(entry),
    entry.fog && "fog",
    section && `section: ${section}`,
    points && `${points} points`,
    warnings && counted(warnings, "warning"),
    isEdited(entry) && "edited",
    twin && `duplicate of ${twin}`,
  ].filter(Boolean).join(" · ");
}

/** The texts that the list can be sorted by. */
export const SORT_KEYS = {
  title: headingOf,
  author: (entry) => valueOf(entry, "author"),
  size: (entry) => entry.size,
  genre: genreName,
};
