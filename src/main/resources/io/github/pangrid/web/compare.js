// The original beside the puzzle as it comes back from a tool's link.
import { latestOnly, post } from "./api.js";
import { Board } from "./board.js";
import { byId } from "./dom.js";
import { changesPuzzle, folded, lossNote, note, withCells } from "./notes.js";
import { editsOf, opened } from "./state.js";
import { explained } from "./words.js";

/** These may name every cell, and would drown the places where the two pictures differ. */
const OF_THE_WHOLE = ["grid", "fog", "solution", "progress"];
const dialog = byId("comparison");
const [original, back] = ["original", "back"].map((id) => new Board(byId(id)));
const both = { point: (cells) => [original, back].forEach((board) => board.point(cells)) };
const nextSignal = latestOnly();

export async function compare(tool, name, editing) {
  const entry = opened();
  byId("comparison-heading").textContent = `What comes back from ${name}`;
  byId("back-caption").textContent = `From the ${name} link`;
  byId("differences").replaceChildren(note("setting", "Wait", "Reading the link back…"));
  byId("fog-lifted").hidden = !entry.fog;
  [original, back].forEach((board) => board.show());
  dialog.showModal();

  const parameters = { ...editsOf(entry), to: tool, edit: editing };
  const answer = await post("compare", entry.input, parameters, { signal: nextSignal() });
  if (answer?.ok) show(answer, name);
  else if (answer) byId("differences").replaceChildren(note("dropped", "Failed", explained(answer)));
}

function show(answer, name) {
  const losses = answer.losses.filter(changesPuzzle);
  const seen = answer.differences.filter(({ part }) => part !== "annotations");
  const unseen = answer.differences.filter(({ part }) => part === "annotations");
  const marked = [...losses, ...seen].filter(({ what, part }) => !OF_THE_WHOLE.includes(what ?? part));
  original.show(answer.original, "The original board");
  back.show(answer.back, `The board in the ${name} link`);
  [original, back].forEach((board) => board.mark(marked.flatMap(({ cells }) => cells)));

  const notes = (tone, label, differences) =>
    differences.map(({ message, cells }) => withCells(note(tone, label, message), cells, both));
  byId("differences").replaceChildren(
    ...(losses.length + seen.length ? [] : [note("kept", "Same", "A solver sees no difference")]),
    ...losses.map((loss) => withCells(lossNote(loss), loss.cells, both)),
    ...folded(notes("approximated", "Differs", seen), 8, "more difference"),
    ...folded(notes("setting", "Meaning", unseen), 0, "unseen difference"),
  );
}

dialog.onclose = nextSignal;
byId("close-comparison").onclick = () => dialog.close();
