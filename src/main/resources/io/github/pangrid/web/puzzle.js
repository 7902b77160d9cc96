// One puzzle: its board, its link for each tool, and the check of its solution.
import { download, pictureOptions, showPreview } from "./downloads.js";
import {
  announce, byId, counted, debounced, element, filledFields, latestOnly, lossNote, note, offerGenres, post,
  showSvg,
} from "./page.js";

const ANSWER_CHECKS = {
  whole: "checks the answer",
  weaker: "checks a part of the answer",
  gone: "cannot check the answer",
  none: "no answer to check",
};
const EDITORS = ["sudokumaker"];
const postInfo = latestOnly();
let text = "";
let edits = {};
let solved = {};

export function hidePuzzle() {
  postInfo();
  byId("puzzle").hidden = true;
}

/** Resolves to the error, if there is one. */
export async function showPuzzle(input) {
  [text, edits, solved] = [input, {}, {}];
  for (const id of ["check", "edits"]) byId(id).reset();
  byId("lift-fog").checked = false;
  byId("verdict").replaceChildren();
  const info = await refresh();
  if (!info?.ok) return info?.error;
  offerGenres(byId("read-as").querySelector("select"), "No genre", Object.keys(info.genres), info.genres);
  byId("read-as").hidden = Boolean(info.statedGenre) || info.grid.kind !== "square";
  for (const name of ["title", "author", "rules"]) byId("edits").elements[name].value = info[name];
  announce(info.title ? `Read “${info.title}”.` : "Read the puzzle.");
}

async function refresh() {
  const info = await postInfo("info", text, { ...edits, "reveal-fog": byId("lift-fog").checked });
  if (info?.ok) {
    showBoard(info);
    byId("tools").replaceChildren(...info.targets.map((target) => card(target, info)));
    byId("puzzle").hidden = false;
    showPreview(text, edits);
    if (solved["with-solution"]) showSolved();
  }
  return info;
}

function showBoard(info) {
  const { kind, rows, cols } = info.grid;
  const size = kind === "square" ? `${rows}×${cols}` : kind;
  byId("title").textContent = info.heading || "Untitled";
  byId("author").textContent = info.author;
  byId("rules").textContent = info.rules;
  byId("fog").hidden = !info.fog;
  byId("picture").alt = `The ${size} board`;
  showPicture(info.picture);
  const recognised = [
    size,
    info.givens && counted(info.givens, "given"),
    info.genres[info.statedGenre] ?? info.statedGenre,
    ...info.annotations.filter(({ type }) => type !== "genre").map(
      ({ type, count }) => (info.names[type] ?? type) + (count > 1 ? ` ×${count}` : ""),
    ),
    info.marks && counted(info.marks, "other mark"),
    info.solution.length && "solution",
  ];
  byId("recognised").replaceChildren(...recognised.filter(Boolean).map((name) => element("li", "", name)));
  byId("warnings").replaceChildren(...info.warnings.map(({ message }) => note("setting", "Note", message)));
  byId("check").elements.solution.placeholder = info.solution.length ? "The puzzle’s own solution" : "";
}

function showPicture(picture) {
  showSvg(byId("picture"), picture.svg);
  byId("highlight").setAttribute("viewBox", picture.viewBox);
  byId("highlight").replaceChildren();
}

/** `withAnswer` is for an editor's card, whose link can show the answer to all who open it. */
function card(target, info, withAnswer = false) {
  const { tools, picture } = info;
  const made = byId("tool").content.firstElementChild.cloneNode(true);
  const part = (selector) => made.querySelector(selector);
  const name = tools[target.to];
  made.dataset.tool = target.to;
  part("h2").textContent = name;
  if (!target.ok) {
    made.replaceChildren(part("h2"), element("ul", "losses", note("dropped", "No link", target.error)));
    return made;
  }
  Object.assign(part("input"), { value: target.output, ariaLabel: `${name} link` });
  Object.assign(part("a"), { href: target.output, ariaLabel: `Open in ${name}` });
  part("button").ariaLabel = `Copy the ${name} link`;
  part("button").onclick = () => copy(part("input"), part("button"), name);
  const isEditor = EDITORS.includes(target.to);
  const use = isEditor ? "opens in the editor, not for solvers" : ANSWER_CHECKS[target.answerCheck];
  part(".facts").textContent = `${counted(target.output.length, "character")} · ${use}`;
  part("label").hidden = !isEditor || !info.solution.length;
  part("label input").checked = withAnswer;
  part("label input").onchange = async ({ target: { checked } }) => {
    const plain = info.targets.find(({ to }) => to === target.to);
    const row = checked ? await post("convert", text, { ...edits, to: target.to, edit: true }) : {};
    const next = card({ ...plain, ...row }, info, checked);
    made.replaceWith(next);
    next.querySelector("label input")?.focus();
  };

  const isChange = (loss) => loss.kind === "dropped" || loss.kind === "approximated";
  const notes = (losses) => losses.map((loss) => pointable(lossNote(loss), loss.cells, picture.cells));
  const changes = notes(target.losses.filter(isChange));
  const others = notes(target.losses.filter((loss) => !isChange(loss)));
  part(".changes").append(...(changes.length ? changes : [note("kept", "Whole", "Solvers see the same puzzle")]));
  if (target.tooLongFor.length) {
    part(".changes").append(note("approximated", "Long", `Too long for ${target.tooLongFor.join(", ")}`));
  }
  part("details").hidden = !others.length;
  part("summary").textContent = counted(others.length, "minor difference");
  part("details ul").append(...others);
  return made;
}

/** Pointing at the note, or tabbing to it, highlights its cells. */
function pointable(item, cells, outlines) {
  if (!cells.length) return item;
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  path.setAttribute("d", cells.map((cell) => outlines[cell] ?? "").join(""));
  item.tabIndex = 0;
  item.append(element("small", "", cells.slice(0, 6).join(" ") + (cells.length > 6 ? " …" : "")));
  item.onpointerenter = item.onfocus = () => byId("highlight").replaceChildren(path);
  item.onpointerleave = item.onblur = () => path.remove();
  return item;
}

async function copy(field, button, name) {
  try {
    await navigator.clipboard.writeText(field.value);
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = "Copy"), 1500);
    announce(`Copied the ${name} link.`);
  } catch {
    field.select();
    announce("The link is selected: press Ctrl+C to copy it.");
  }
}

async function check() {
  const [checked, typed] = [text, filledFields(byId("check"))];
  const verdict = await post("check", text, { ...edits, ...typed });
  if (checked !== text) return;
  if (!verdict.ok) {
    byId("verdict").replaceChildren(element("ul", "losses", note("dropped", "No check", verdict.error)));
    return;
  }
  const finding = (kind, label) => (each) =>
    note(kind, label, `${verdict.names[each.type] ?? each.type} ${each.cells.slice(0, 6).join(" ")}: ${each.message}`);
  const whole = verdict.summary === "valid";
  const sentence = verdict.summary[0].toUpperCase() + verdict.summary.slice(1);
  const outcome = verdict.violations.length
    ? note("dropped", "Not valid", counted(verdict.violations.length, "broken rule"))
    : whole ? note("kept", "Valid", "It breaks no rule that pangrid knows")
      : note("approximated", verdict.valid ? "Partly checked" : "Undecided", sentence);
  const code = verdict.code ? [note("kept", "Code", verdict.code)] : [];
  const doubts = verdict.warnings.filter(({ what }) => what === "code")
    .map(({ message }) => note("setting", "Code", message));
  const moves = verdict.moves.map((move) => element("li", "", [move.tile, ...move.path].join(" → ")));
  byId("verdict").replaceChildren(
    element("ul", "losses", outcome, ...code, ...doubts,
      ...verdict.violations.map(finding("dropped", "Broken")),
      ...verdict.unchecked.map(finding("setting", "Unchecked"))),
    element("ol", "moves", ...moves),
  );
  solved = { ...typed, "with-solution": true };
  showSolved();
}

async function showSolved() {
  const info = await postInfo("info", text, solved);
  if (info?.ok) showPicture(info.picture);
}

const refreshSoon = debounced(refresh);
byId("edits").oninput = ({ target }) => {
  edits[target.name] = target.value;
  refreshSoon();
};
byId("lift-fog").onchange = refresh;
byId("check").addEventListener("submit", check);
byId("picture-options").onchange = () => showPreview(text, edits);
byId("picture-options").addEventListener("submit", ({ submitter }) => {
  const parameters = { ...edits, ...pictureOptions(), to: submitter.value };
  download(submitter, "convert", text, parameters, byId("title").textContent, byId("picture-report"));
});
