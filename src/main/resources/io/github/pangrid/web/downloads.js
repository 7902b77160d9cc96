// The open puzzle as a picture or as JSON, and the preview of a picture.
import { latestOnly, post } from "./api.js";
import { mainBoard } from "./board.js";
import { byId, filledFields, replaceItems, showSvg } from "./dom.js";
import { folded, lossNote, note, withCells } from "./notes.js";
import { headingOf } from "./rows.js";
import { save } from "./save.js";
import { editsOf, opened } from "./state.js";
import { explained } from "./words.js";

const ADVICE = {
  fog: "Tick “Lift the fog” under the board.",
  glyph: "On this page, download the SVG instead, which uses your own fonts.",
  solution: "Type it under the board, or press “Solve”, and untick “Keep the answer out”.",
};
const form = byId("picture-options");
const nextSignal = latestOnly();

function convert(entry, to, options) {
  const parameters = { ...editsOf(entry), ...filledFields(form), "reveal-fog": byId("lift-fog").checked, to };
  return post("convert", entry.input, parameters, options);
}

function report(row) {
  const notes = row.ok
    ? row.losses.map((loss) => withCells(lossNote(loss, ADVICE), loss.cells, mainBoard))
    : [note("dropped", "No file", explained(row))];
  replaceItems(byId("picture-report"), folded(notes, 4, "more note"));
}

export function withholdPreview({ cleared = false } = {}) {
  nextSignal();
  byId("preview").ariaBusy = true;
  if (!cleared) return;
  showSvg(byId("preview"));
  byId("picture-report").replaceChildren();
}

export async function showPreview() {
  const row = await convert(opened(), "svg", { signal: nextSignal() });
  if (!row) return;
  report(row);
  showSvg(byId("preview"), row.output);
  byId("preview").ariaBusy = false;
}

form.onchange = showPreview;
// Enter after a paper's size asks to see it, and not for the first button's file.
byId("paper").onkeydown = (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  showPreview();
};
form.onsubmit = async ({ submitter }) => {
  if (submitter.ariaBusy === "true") return;
  const entry = opened();
  const title = headingOf(entry);
  submitter.ariaBusy = true;
  const row = await convert(entry, submitter.value);
  submitter.ariaBusy = false;
  if (opened()?.id === entry.id) report(row);
  if (row.ok) save(row, title);
};
