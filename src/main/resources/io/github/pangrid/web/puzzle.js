// The open puzzle: asks for it whenever it changes, and hands the answer to each part of the page.
import { latestOnly, pauseInTyping, post } from "./api.js";
import { showCards, withholdCards } from "./cards.js";
import { byId, element, replaceItems } from "./dom.js";
import { showPreview, withholdPreview } from "./downloads.js";
import { fillFields, offerEdits } from "./edits.js";
import { folded, note } from "./notes.js";
import { headingOf } from "./rows.js";
import { clearVerdict, offerSolving, showBoard } from "./solution.js";
import { editsOf, on, opened, valueOf } from "./state.js";
import { counted, explained } from "./words.js";

/** The edits that leave a verdict true. */
const BESIDE_THE_DIGITS = ["title", "author", "section", "points", "editors", "no-solution"];
const nextSignal = latestOnly();
/** Tells the shown entry from any other, and from itself with other cells in its table. */
let shown;
let latest;

/** Resolves when what is shown is up to date, or has failed. */
export async function settled() {
  for (let awaited; awaited !== latest;) await (awaited = latest);
}

function showOpened() {
  const entry = opened();
  byId("puzzle").hidden = !entry;
  const wanted = JSON.stringify([entry?.id, entry?.edits]);
  if (wanted === shown) return;
  shown = wanted;
  byId("failure").hidden = true;
  clearVerdict();
  showBoard();
  withholdCards({ cleared: true });
  withholdPreview({ cleared: true });
  byId("lift-fog").checked = false;
  for (const id of ["recognised", "warnings"]) byId(id).replaceChildren();
  if (entry) fillFields(entry);
  refresh();
}

function refresh({ typing = false } = {}) {
  const signal = nextSignal();
  const entry = opened();
  if (!entry) return;
  byId("title").textContent = headingOf(entry);
  byId("author").textContent = valueOf(entry, "author");
  byId("rules").textContent = valueOf(entry, "rules");
  byId("fog").hidden = !entry.fog;
  withholdCards();
  withholdPreview();
  latest = (async () => {
    if (typing) await pauseInTyping();
    const parameters = { ...editsOf(entry), "reveal-fog": byId("lift-fog").checked };
    const info = await post("info", entry.input, parameters, { signal });
    if (info) show(info, entry);
  })();
}

function show(info, entry) {
  byId("failure").hidden = info.ok;
  if (!info.ok) {
    byId("failure").querySelector("p").textContent =
      `No link or file can be made. ${explained(info, "Mend or undo your last edit.")}`;
    withholdCards({ cleared: true });
    withholdPreview({ cleared: true });
    return;
  }
  byId("title").textContent = info.heading || "Untitled";
  byId("recognised").replaceChildren(...recognised(info).map((name) => element("li", "", name)));
  // What typed digits break is for the verdict to tell.
  const isOfDigits = ({ what }) => what === "solution" && "solution" in editsOf(entry);
  const warnings = info.warnings.filter((warning) => !isOfDigits(warning))
    .map(({ message }) => note("setting", "Note", message));
  replaceItems(byId("warnings"), folded(warnings, 3, "more note"));
  showBoard(info.picture, `The ${sizeOf(info.grid)} board`);
  showCards(info, { wrongDigits: info.warnings.some(isOfDigits), settled });
  offerSolving(info);
  offerEdits(info);
  showPreview();
}

const sizeOf = ({ kind, rows, cols }) => (kind === "square" ? `${rows}×${cols}` : kind);

function recognised(info) {
  const clues = info.annotations.filter(({ type }) => type !== "genre");
  return [
    sizeOf(info.grid),
    info.givens && counted(info.givens, "given"),
    info.genres[info.statedGenre] ?? info.statedGenre,
    ...clues.map(({ type, count }) => (info.names[type] ?? type) + (count > 1 ? ` ×${count}` : "")),
    info.marks && counted(info.marks, "other mark"),
    info.solution.length && "solution",
  ].filter(Boolean);
}

on("list", showOpened);
on("open", () => {
  showOpened();
  byId("puzzle").scrollIntoView();
  byId("title").focus({ preventScroll: true });
});
on("edit", (names) => {
  if (names.some((name) => !BESIDE_THE_DIGITS.includes(name))) clearVerdict();
  refresh({ typing: true });
});
byId("lift-fog").onchange = () => {
  clearVerdict();
  refresh();
};
byId("ask-again").onclick = () => {
  byId("title").focus({ preventScroll: true });
  refresh();
};
