// A card for each tool, with its link and what the link loses.
import { mainBoard } from "./board.js";
import { compare } from "./compare.js";
import { announce, byId, copyOf, replaceItems } from "./dom.js";
import { changesPuzzle, folded, lossNote, note, withCells } from "./notes.js";
import { edit, editsOf, opened } from "./state.js";
import { counted, explained } from "./words.js";

const ANSWER_CHECKS = {
  whole: "checks the answer",
  weaker: "checks a part of the answer",
  gone: "cannot check the answer",
  none: "no answer to check",
};
const FOR_EDITING = "opens in the editor, not for solvers";

/** `editing` labels the choice of the tool's other link, and `use` is for a link that no solver gets. */
const TOOLS = {
  penpa: { editing: "For the editor, with the answer in sight" },
  puzzlink: { editing: "For the editor" },
  sudokumaker: { editing: "With the answer in sight", use: FOR_EDITING, editingIsForAnswer: true },
  iss: { use: "the Interactive Sudoku Solver, for testing", whole: "The solver gets every rule", oneWay: true },
};

/** Cards are changed in place, so that they keep the focus. */
const cards = new Map();

const editors = () => editsOf(opened()).editors?.split(",") ?? [];

/** No link is on offer while it may be out of date. */
export function withholdCards({ cleared = false } = {}) {
  byId("tools").ariaBusy = true;
  if (cleared) byId("no-links").replaceChildren();
  for (const card of cards.values()) {
    card.querySelector(".link").value = "";
    card.querySelector("a").removeAttribute("href");
    card.hidden ||= cleared;
  }
}

/** `settled` waits for a change that is on its way. */
export function showCards(info, { wrongDigits, settled }) {
  const targets = [...info.targets, ...(info.pencilPuzzle ? [] : [info.solverTarget])];
  for (const [tool, card] of cards) if (!targets.some(({ to }) => to === tool)) card.hidden = true;
  for (const usual of targets) {
    const target = info.editorTargets.find(({ to }) => to === usual.to) ?? usual;
    if (!cards.has(target.to)) cards.set(target.to, newCard(target.to, info.tools[target.to], settled));
    const card = cards.get(target.to);
    card.hidden = !usual.ok;
    if (usual.ok) fill(card, target, info, wrongDigits);
  }
  const refusals = targets.filter(({ ok }) => !ok).map((target) =>
    note("setting", `No ${info.tools[target.to]} link`, explained(target, adviceFor(target, info))));
  byId("no-links").replaceChildren(...refusals);
  byId("tools").ariaBusy = false;
}

const adviceFor = ({ to }, { statedGenre, grid }) =>
  to === "puzzlink" && !statedGenre && grid.kind === "square" ? "You can choose one among the edits." : "";

function newCard(tool, name, settled) {
  const card = copyOf("tool");
  const part = (role, properties) =>
    Object.assign(card.querySelector(`.${role}`), { id: `${tool}-${role}`, ...properties });
  card.dataset.tool = tool;
  card.querySelector("h2").textContent = name;
  const link = part("link", { ariaLabel: `${name} link` });
  part("open", { ariaLabel: `Open in ${name}` });
  part("copy", { ariaLabel: `Copy the ${name} link`, onclick: ({ target }) => copy(link, target, name, settled) });
  part("compare", {
    ariaLabel: `Compare the ${name} link with the original`,
    hidden: Boolean(TOOLS[tool]?.oneWay),
    onclick: () => compare(tool, name, editors().includes(tool)),
  });
  part("editing", {
    onchange: ({ target: { checked } }) => {
      const others = editors().filter((other) => other !== tool);
      edit(opened(), "editors", (checked ? [...others, tool] : others).join(","));
    },
  });
  card.querySelector("label").append(TOOLS[tool]?.editing ?? "");
  byId("no-links").before(card);
  return card;
}

function fill(card, target, info, wrongDigits) {
  const part = (selector) => card.querySelector(selector);
  const tool = TOOLS[target.to] ?? {};
  const editing = editors().includes(target.to);
  part(".editing").checked = editing;
  part("label").hidden = !editing && (!tool.editing || (tool.editingIsForAnswer && !info.solution.length));
  if (!target.ok) {
    part(".facts").textContent = "";
    replaceItems(part(".losses"), [note("dropped", "No link", explained(target, "Untick the box above."))]);
    return;
  }
  part(".link").value = part(".open").href = target.output;
  const use = editing ? FOR_EDITING : tool.use ?? ANSWER_CHECKS[target.answerCheck];
  part(".facts").textContent = `${counted(target.output.length, "character")} · ${use}`;

  const notes = (losses) => losses.map((loss) => withCells(lossNote(loss), loss.cells, mainBoard));
  const changes = notes(target.losses.filter(changesPuzzle));
  const checksDigits = target.answerCheck === "whole" || target.answerCheck === "weaker";
  replaceItems(part(".losses"), [
    wrongDigits && checksDigits
      && note("dropped", "Wrong answer", "It asks for your digits, which break a rule. Press “Check” to see where"),
    ...(changes.length
      ? folded(changes, 4, "more change")
      : [note("kept", "Whole", tool.whole ?? "Solvers see the same puzzle")]),
    target.tooLongFor.length && lengthNote(target.tooLongFor),
    ...folded(notes(target.losses.filter((loss) => !changesPuzzle(loss))), 0, "minor difference"),
  ].filter(Boolean));
}

function lengthNote(places) {
  const named = places.slice(0, 3).join(", ") + (places.length > 3 ? " and more" : "");
  return note("approximated", "Long", `Too long for ${named}. Shorten it in its tool, or send it in a file`);
}

async function copy(field, copyButton, name, settled) {
  const { id } = opened();
  await settled();
  if (!field.value || opened()?.id !== id) {
    announce(`Nothing was copied, since there is no ${name} link now.`);
    return;
  }
  try {
    await navigator.clipboard.writeText(field.value);
    copyButton.textContent = "Copied";
    setTimeout(() => (copyButton.textContent = "Copy"), 1500);
    announce(`Copied the ${name} link.`);
  } catch {
    field.select();
    announce("The link is selected: press Ctrl+C to copy it.");
  }
}
