// Checking and solving the open puzzle. While a verdict stands, the board shows its digits and cells.
import { latestOnly, post } from "./api.js";
import { mainBoard } from "./board.js";
import { byId } from "./dom.js";
import { setField } from "./edits.js";
import { note } from "./notes.js";
import { editsOf, opened } from "./state.js";
import { checkVerdict, solveVerdict } from "./verdict.js";
import { explained } from "./words.js";

const nextSignal = latestOnly();
let plain = {};
let verdict;

export function showBoard(picture, description) {
  plain = { picture, description };
  paint();
}

function paint() {
  if (!verdict) return mainBoard.show(plain.picture, plain.description);
  mainBoard.show(verdict.picture, "The board with the verdict’s digits", plain.picture?.cells);
  mainBoard.mark(verdict.cells);
}

export function offerSolving(info) {
  byId("solution").hidden = info.pencilPuzzle && !info.solution.includes("digits");
  byId("secret").hidden = !info.solution.length && !byId("no-solution").checked;
  byId("edit-solution").placeholder = info.solution.includes("digits") ? "The puzzle’s own solution" : "";
}

function show(notes, marked) {
  byId("verdict").replaceChildren(...notes);
  if (!marked && !verdict) return;
  verdict = marked;
  paint();
}

export function clearVerdict() {
  nextSignal();
  show([]);
}

/** Resolves to the route's answer if it is a verdict, and is still wanted. */
async function ask(route, waiting) {
  const entry = opened();
  show([note("setting", "Wait", waiting)]);
  const answer = await post(route, entry.input, editsOf(entry), { signal: nextSignal() });
  if (answer && !answer.ok) show([note("dropped", "No verdict", explained(answer))]);
  return answer?.ok ? answer : null;
}

async function check() {
  const answer = await ask("check", "Checking…");
  if (!answer) return;
  const { notes, cells } = checkVerdict(answer, mainBoard);
  show(notes, { picture: answer.picture, cells });
}

async function solve() {
  const answer = await ask("solve", "Searching, for ten seconds at most…");
  if (!answer) return;
  const adopted = answer.solutions === 1 && answer.unsolved;
  if (adopted) setField("solution", answer.solution);
  const adopt = () => {
    byId("edit-solution").focus();
    setField("solution", answer.solution);
    check();
  };
  const { notes, cells } = solveVerdict(answer, mainBoard, { adopted, adopt });
  show(notes, { picture: answer.picture, cells });
}

byId("solution").onsubmit = check;
byId("solve").onclick = solve;
