// The labelled lines that losses, warnings and verdicts are told in.
import { element } from "./dom.js";
import { clueNames } from "./names.js";
import { counted, sentence } from "./words.js";

const MOST_CELLS_NAMED = 6;
const LOSS_LABELS = { dropped: "Lost", approximated: "Changed", "drawing-only": "Drawn only", setting: "Note" };

/** `tone` is a kind of loss, or `kept`. */
export const note = (tone, label, message, ...more) =>
  element("li", tone, element("b", "", label), " ", element("span", "", sentence(message)), ...more);

/** A loss's message may say no more than "this" of its subject. */
export const lossLabel = ({ kind, what }) => LOSS_LABELS[kind] + (what in clueNames ? `: ${clueNames[what]}` : "");
export const changesPuzzle = ({ kind }) => kind === "dropped" || kind === "approximated";

/** `advice` says what mends a dropped thing here, by the loss's id. */
export function lossNote({ kind, what, count, message }, advice = {}) {
  const label = lossLabel({ kind, what }) + (count > 1 ? ` ×${count}` : "");
  return note(kind, label, `${message} ${(kind === "dropped" && advice[what]) || ""}`.trim());
}

/** Names a note's cells, and shows them on `board` while it is pointed at, tapped or tabbed to. */
export function withCells(item, cells, board) {
  if (!cells.length) return item;
  const rest = cells.length > MOST_CELLS_NAMED ? ` … ${cells.length} cells in all` : "";
  item.append(element("small", "", cells.slice(0, MOST_CELLS_NAMED).join(" ") + rest));
  item.tabIndex = 0;
  item.onpointerenter = item.onfocus = () => board.point(cells, item);
  item.onblur = () => board.point([]);
  item.onpointerleave = () => (item.matches(":focus") ? null : board.point([]));
  return item;
}

/** The first few notes, and the others behind a line such as "4 more notes". */
export function folded(notes, shown, noun) {
  if (notes.length <= (shown && shown + 1)) return notes;
  const summary = element("summary", "", counted(notes.length - shown, noun));
  const rest = element("details", "", summary, element("ul", "losses", ...notes.slice(shown)));
  rest.dataset.holds = noun;
  return [...notes.slice(0, shown), element("li", "fold", rest)];
}
