// A check or a search in a setter's words: its notes, and the cells to mark.
import { button } from "./dom.js";
import { clueNames } from "./names.js";
import { folded, note, withCells } from "./notes.js";
import { counted, sentence } from "./words.js";

function findingNotes(findings, tone, label, board) {
  return findings.map(({ type, cells, message }) =>
    withCells(note(tone, type in clueNames ? `${label}: ${clueNames[type]}` : label, message), cells, board));
}

/** What the verdict does not reach. */
function limitNotes(answer, board) {
  return folded([
    ...answer.unexplained.map((rule) => note("setting", "Not understood", `“${rule}” Check this rule yourself`)),
    ...findingNotes(answer.unchecked, "setting", "Not checked", board),
  ], 3, "more open point");
}

function moveNotes({ moves }, board) {
  const notes = moves.map(({ tile, path }, index) =>
    withCells(note("setting", `Move ${index + 1}`, `From ${[tile, ...path].join(" to ")}`), [tile, ...path], board));
  return folded(notes, 0, "tile move");
}

export function checkVerdict(answer, board) {
  const { violations } = answer;
  const notes = [
    checkOutcome(answer),
    ...(answer.code ? [note("kept", "Code", answer.code)] : []),
    ...answer.warnings.filter(({ what }) => what === "code").map(({ message }) => note("setting", "Code", message)),
    ...folded(findingNotes(violations, "dropped", "Broken", board), 4, "more broken clue"),
    ...limitNotes(answer, board),
    ...moveNotes(answer, board),
  ];
  return { notes, cells: violations.flatMap(({ cells }) => cells) };
}

function checkOutcome({ valid, whole, violations, unexplained, summary }) {
  if (violations.length) {
    const doubt = unexplained.length ? ", unless a rule that is not understood allows them" : "";
    return note("dropped", "Not valid", `Mend the digits in the marked cells${doubt}`);
  }
  if (valid && whole) return note("kept", "Valid", "The digits keep every rule");
  return note("approximated", valid ? "Partly checked" : "Undecided", summary);
}

/** `adopted` tells whether the solution has gone into the puzzle, and `adopt` puts it there. */
export function solveVerdict(answer, board, { adopted, adopt }) {
  const unique = answer.solutions === 1;
  const cells = unique ? answer.unlikeStored : answer.differing;
  const notes = [withCells(solveOutcome(answer), answer.differing, board)];
  if (adopted) {
    const doubt = answer.asRead ? " It may not be the setter’s, so check it before you publish." : "";
    notes.push(note("kept", "Added", `It is now the puzzle’s solution, so links can check answers.${doubt}`));
  } else if (unique && answer.stored === "same") {
    notes.push(note("kept", "Same", "It is the puzzle’s own solution"));
  } else if (unique) {
    const offer = button("plain", "Use the one that was found", adopt);
    const different = note("dropped", "Different", "The puzzle’s own solution is another", " ", offer);
    notes.push(withCells(different, cells, board));
  }
  return { notes: [...notes, ...limitNotes(answer, board), ...moveNotes(answer, board)], cells };
}

function solveOutcome({ solutions, asRead, differing }) {
  const doubt = "Some rules or clues could not be used, so the puzzle may well be sound";
  switch (solutions) {
    case 0:
      return note("dropped", "No solution", asRead ? doubt : "The clues contradict each other. Look for a wrong one");
    case 1:
      return asRead
        ? note("approximated", "One solution", "That is by the rules and clues that could be used")
        : note("kept", "One solution", "The puzzle is sound");
    case 2: {
      const where = sentence(`Two of them differ in ${counted(differing.length, "marked cell")}`);
      const [tone, advice] = asRead ? ["approximated", doubt] : ["dropped", "Add a clue there"];
      return note(tone, "Several solutions", `${where} ${advice}`);
    }
    default:
      return note("approximated", "Undecided", "Time ran out. Try the link to the Interactive Sudoku Solver (ISS)");
  }
}
