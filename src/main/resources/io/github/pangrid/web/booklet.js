// The list as a PDF booklet.
import { post } from "./api.js";
import { byId, filledFields } from "./dom.js";
import { note } from "./notes.js";
import { booked, listed, sections } from "./order.js";
import { failureNote, reportNotes } from "./report.js";
import { save } from "./save.js";
import { editsOf, on } from "./state.js";
import { counted } from "./words.js";

const STAGES = { reading: "Reading", printing: "Setting the pages" };
const form = byId("booklet");
const report = byId("booklet-report");
/** Calls off the booklet that is being made. */
let running;
/** The entries and the request that the report is about. */
let reported;

function bodyOf(puzzles) {
  const sectionOf = sections();
  const lineOf = (entry) => ({ input: entry.input, edits: { ...editsOf(entry), section: sectionOf.get(entry.id) } });
  return puzzles.map((entry) => JSON.stringify(lineOf(entry))).join("\n");
}

/** The choice of answers stands for several options. */
function options() {
  const { answers = "", ...fields } = filledFields(form);
  return { ...fields, ...Object.fromEntries(answers.split(" ").filter(Boolean).map((flag) => [flag, true])) };
}

function showProgress({ stage, done, total }) {
  Object.assign(byId("progress").querySelector("progress"), { value: done, max: total || 1 });
  byId("stage").textContent = `${STAGES[stage]}… ${Math.floor((100 * done) / (total || 1))}%`;
}

async function print() {
  if (running) return;
  const puzzles = booked();
  const [body, parameters, broken] = [bodyOf(puzzles), options(), listed().filter(({ ok }) => !ok)];
  reported = undefined;
  if (!puzzles.length) {
    report.replaceChildren(note("dropped", "No booklet", "The list has no puzzle. Put some back, or paste more"));
    return;
  }
  report.replaceChildren();
  showProgress({ stage: "reading", done: 0, total: 0 });
  setRunning(new AbortController());
  const row = await post("book", body, parameters, { signal: running.signal, onProgress: showProgress });
  setRunning(undefined);
  if (!row) return;
  if (row.ok) save(row, parameters.title ?? "booklet");
  report.replaceChildren(...(row.ok ? reportNotes(row.remarks, puzzles, broken) : [failureNote(row, puzzles)]));
  reported = { ids: puzzles.map(({ id }) => id).join(), body, made: row.ok };
  show();
}

function setRunning(controller) {
  running = controller;
  if (document.activeElement === byId("stop")) byId("print").focus();
  byId("progress").hidden = !running;
  byId("print").ariaBusy = Boolean(running);
  byId("outdated").hidden = true;
}

/** A report goes when its numbers are no longer those of the list. */
function show() {
  const puzzles = booked();
  byId("print").textContent = `Download ${counted(puzzles.length, "puzzle")} as PDF`;
  byId("booklet-fog").hidden = !puzzles.some(({ fog }) => fog);
  if (!reported) return;
  report.hidden = reported.ids !== puzzles.map(({ id }) => id).join();
  byId("outdated").hidden = !reported.made || reported.body === bodyOf(puzzles);
}

form.onsubmit = () => {
  report.hidden = false;
  print();
};
byId("stop").onclick = () => running.abort();
on("list", show);
on("edit", show);
