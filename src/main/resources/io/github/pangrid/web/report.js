// A booklet's report: what is in it, what is not, and one line for each kind of loss.
import { button, element } from "./dom.js";
import { changesPuzzle, folded, lossLabel, note } from "./notes.js";
import { headingOf, placeOf } from "./rows.js";
import { open } from "./state.js";
import { counted, explained } from "./words.js";

const MOST_NAMED = 12;

/** A remark in the words of this form, by its kind and id. */
const REWORDED = {
  "dropped fog": () => "Clues under fog are not printed. Tick “Lift the fog” to print them",
  "dropped solution": () => "No answer is printed. Choose to find the missing ones, or open the puzzle, type it and untick “Keep the answer out”",
  "dropped glyph": (message) => `${message} On this page, replace it in the puzzle instead`,
  "setting qr": () => "No QR code, as no faithful link is short enough to scan. Fewer puzzles a page allow longer ones",
};

function groupedBy(remarks, keyOf) {
  const groups = new Map();
  for (const remark of remarks) groups.set(keyOf(remark), [...(groups.get(keyOf(remark)) ?? []), remark]);
  return [...groups.values()];
}

const spaced = (buttons) => buttons.flatMap((each) => [each, " "]);

/** Each number opens its puzzle. */
function numbersOf(remarks, puzzles) {
  const numbers = [...new Set(remarks.map(({ number }) => number).filter(Boolean))];
  const buttons = numbers.map((number) => {
    const entry = puzzles[number - 1];
    return Object.assign(button("plain", number, () => open(entry)), { title: headingOf(entry) });
  });
  const line = element("small", "numbers", numbers.length ? `Puzzle${numbers.length > 1 ? "s" : ""} ` : "");
  const more = button("plain", `and ${numbers.length - MOST_NAMED} more`, () => {
    more.replaceWith(...spaced(buttons.slice(MOST_NAMED)));
    buttons[MOST_NAMED].focus();
  });
  line.append(...spaced([...buttons.slice(0, MOST_NAMED), ...(numbers.length > MOST_NAMED ? [more] : [])]));
  return line;
}

function remarkNote(remarks, puzzles) {
  const [{ kind, what, message }] = remarks;
  const [tone, label] = kind === "warning" ? ["approximated", "Check"] : [kind, lossLabel({ kind, what })];
  return note(tone, label, REWORDED[`${kind} ${what}`]?.(message) ?? message, numbersOf(remarks, puzzles));
}

/** Remarks on one subject may differ in their details. The commonest leads. */
function subjectNote(remarks, puzzles) {
  const [first, ...others] = groupedBy(remarks, ({ message }) => message)
    .sort((a, b) => b.length - a.length)
    .map((alike) => remarkNote(alike, puzzles));
  if (others.length) first.append(element("ul", "losses", ...folded(others, 0, "similar note")));
  return first;
}

/** A link may have been mended, or may lack clues, and the one must not hide the other. */
const subjectOf = ({ kind, what, message }) => (what === "link" ? message : `${kind} ${what}`);

export function reportNotes(remarks, puzzles, broken) {
  const isMinor = (remark) => remark.kind !== "warning" && remark.what !== "qr" && !changesPuzzle(remark);
  const notesOf = (some) => groupedBy(some, subjectOf)
    .sort(([a], [b]) => (b.kind === "dropped") - (a.kind === "dropped"))
    .map((alike) => subjectNote(alike, puzzles));
  const places = broken.slice(0, MOST_NAMED).map(placeOf).join("; ") + (broken.length > MOST_NAMED ? "; …" : "");
  const leftOut = `${broken.length} that cannot be read: ${places}. The list says why`;
  return [
    note("kept", "Printed", `${counted(puzzles.length, "puzzle")}, numbered as in the list`),
    ...(broken.length ? [note("dropped", "Left out", leftOut)] : []),
    ...folded(notesOf(remarks.filter((remark) => !isMinor(remark))), 7, "more note"),
    ...folded(notesOf(remarks.filter(isMinor)), 0, "minor note"),
  ];
}

export function failureNote(row, puzzles) {
  const advice = row.number ? "Open the puzzle and mend it, or remove it." : "Change that, and download it again.";
  return note("dropped", "No booklet", explained(row, advice), numbersOf([row], puzzles));
}
