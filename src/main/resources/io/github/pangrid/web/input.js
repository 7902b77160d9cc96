// The link box and the files: what is pasted or dropped, read into entries.
import { latestOnly, pauseInTyping, post } from "./api.js";
import { announce, button, byId, element, replaceItems } from "./dom.js";
import { textOfFile } from "./files.js";
import { learnNames } from "./names.js";
import { folded, note } from "./notes.js";
import { takeRows } from "./order.js";
import { entries, open, opened, state, tell } from "./state.js";
import { counted, explained } from "./words.js";

const box = byId("input");
const nextSignal = latestOnly();
/** The `list` route's answer for each text, so that a keystroke does not read the files again. */
let listings = new Map();
let refusedFiles = [];

async function read({ typing = false } = {}) {
  const signal = nextSignal();
  const sources = [{ text: state.text }, ...state.files].filter(({ text }) => text.trim());
  showSources(sources);
  setReading(true);
  if (typing && sources.length) await pauseInTyping();
  const answers = [];
  for (const { name, text } of sources) {
    const answer = listings.get(text) ?? (await post("list", text, {}, { signal, onProgress }));
    if (signal.aborted) return;
    answers.push({ ...answer, file: name, text });
  }
  if (signal.aborted) return;
  listings = new Map(answers.filter(({ ok }) => ok).map((answer) => [answer.text, answer]));
  answers.forEach(learnNames);
  takeRows(answers.flatMap(({ puzzles = [], file }) => puzzles.map((row) => ({ ...row, file }))));
  if (entries.size === 1) [state.openId] = entries.keys();
  setReading(false);
  showOutcome(answers);
  tell("list");
}

/** Until the box is read, what is below it may be of another puzzle. */
function setReading(reading) {
  byId("results").inert = reading;
  announce(reading ? "Reading…" : "");
}

function onProgress({ done, total }) {
  if (total > 1) announce(`Reading… ${done} of ${total}`);
}

function showSources(sources) {
  byId("examples").hidden = sources.length > 0;
  byId("clear").hidden = !sources.length;
  box.rows = Math.min(5, state.text.trim().split("\n").length + 1);
  replaceItems(byId("files"), state.files.map((file) => {
    const close = button("plain", "×", () => closeFile(file));
    close.ariaLabel = `Close ${file.name}`;
    return element("li", "", file.name, close);
  }));
}

function showOutcome(answers) {
  const only = entries.size === 1 ? [...entries.values()][0] : undefined;
  const failures = [...answers, only].filter((row) => row && !row.ok);
  const within = (file, text) => (file ? `${file}: ${text}` : text);
  byId("error").textContent = [...refusedFiles, ...failures].map((row) => within(row.file, explained(row))).join("\n");
  box.ariaInvalid = failures.some(({ file }) => !file);
  byId("read-again").hidden = !failures.length;

  const passedOver = answers.flatMap(({ warnings = [], file }) =>
    warnings.map(({ message }) => note("setting", "Note", within(file, message))));
  replaceItems(byId("passed-over"), folded(passedOver, 3, "more note"));
  const readable = [...entries.values()].filter(({ ok }) => ok).length;
  if (only?.ok) announce(only.title ? `Read “${only.title}”.` : "Read the puzzle.");
  else if (entries.size > 1) announce(`Read ${counted(readable, "puzzle")}.`);
}

export function setText(text, options) {
  state.text = text;
  if (box.value !== text) box.value = text;
  refusedFiles = [];
  return read(options);
}

/** A file takes the place of its namesake if that is the same or needed mending, and else a number. */
function join({ name, text }) {
  const isSound = (file) => listings.get(file.text)?.puzzles.every(({ ok }) => ok);
  const others = state.files.filter((old) => old.name !== name || (old.text !== text && isSound(old)));
  let free = name;
  for (let copy = 2; others.some((old) => old.name === free); copy++) free = `${name} (${copy})`;
  state.files = [...others, { name: free, text }];
  return state.files.at(-1);
}

async function addFiles(files) {
  const results = await Promise.all(files.map(textOfFile));
  const added = results.filter(({ text }) => text).map(join);
  refusedFiles = results.filter(({ error }) => error);
  await read();
  const news = [...entries.values()].filter(({ file }) => added.some(({ name }) => name === file));
  if (news.length === 1 && news[0].ok && news[0] !== opened() && !refusedFiles.length) open(news[0]);
}

function closeFile(file) {
  state.files = state.files.filter((other) => other !== file);
  if (!state.files.length) box.focus();
  setText(state.text);
}

/** Counted from 1. */
export function selectLine(number) {
  const lines = box.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + lines[number - 1].length, "backward");
  box.scrollTo(0, (number - 2) * parseFloat(getComputedStyle(box).lineHeight));
}

box.oninput = () => setText(box.value, { typing: true });
box.onpaste = (event) => {
  const { files, types } = event.clipboardData;
  if (files.length && !types.includes("text/plain")) addFiles([...files]);
  // The start of a link tells its tool, and its end tells nothing.
  setTimeout(() => (box.scrollLeft = 0));
};
byId("choose").onclick = () => byId("file").click();
byId("file").onchange = ({ target }) => {
  addFiles([...target.files]);
  target.value = "";
};
byId("read-again").onclick = () => {
  listings.clear();
  box.focus();
  read();
};
byId("clear").onclick = () => {
  Object.assign(state, { files: [], pasted: [], order: [], removed: [], genre: "", openId: "" });
  box.focus();
  setText("");
};
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  const { files } = event.dataTransfer;
  if (!files.length && event.target.matches("input, textarea")) return;
  event.preventDefault();
  if (files.length) addFiles([...files]);
  else setText(`${state.text.trimEnd()}\n${event.dataTransfer.getData("text")}`.replace(/^\n/, ""));
};
