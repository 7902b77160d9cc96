// What is pasted or dropped, and whether it is one puzzle or a list.
import { download } from "./downloads.js";
import {
  announce, byId, counted, debounced, element, filledFields, latestOnly, offerGenres, sentence, showSvg,
} from "./page.js";
import { hidePuzzle, showPuzzle } from "./puzzle.js";

const MOST_BYTES = 8 << 20;
const input = byId("input");
const postList = latestOnly();
/** The listed puzzles of the genre that is chosen; none if all are. */
let chosen = [];

function showError(error) {
  byId("error").textContent = error ? sentence(error) : "";
  input.ariaInvalid = Boolean(error);
  if (error) announce("");
}

async function read() {
  const text = input.value.trim();
  byId("examples").hidden = Boolean(text);
  byId("clear").hidden = !text;
  announce(text && "Reading…");
  const list = await (text ? postList("list", text) : postList());
  if (text && !list) return;
  const puzzles = list?.puzzles ?? [];
  const passedOver = list?.warnings?.map(({ message }) => sentence(message)).join(" ");
  byId("list").hidden = puzzles.length < 2;
  if (puzzles.length === 1 && puzzles[0].ok) {
    showError((await showPuzzle(puzzles[0].input)) || passedOver);
    return;
  }
  hidePuzzle();
  showError(puzzles.length === 1 ? puzzles[0].error : list?.error || passedOver);
  if (puzzles.length > 1) showList(puzzles, list.genres);
}

function showList(puzzles, titles) {
  const failed = puzzles.filter((puzzle) => !puzzle.ok).length;
  const heading = counted(puzzles.length - failed, "puzzle") + (failed ? `, and ${failed} that cannot be read` : "");
  byId("list-heading").textContent = heading;
  const genres = puzzles.map(({ genre }) => genre).filter(Boolean);
  const choice = byId("list-genre").querySelector("select");
  offerGenres(choice, "All", genres, titles);
  byId("list-genre").hidden = new Set(genres).size < 2;
  choice.onchange = () => {
    chosen = choice.value ? puzzles.filter(({ genre }) => genre === choice.value) : [];
    const rows = (choice.value ? chosen : puzzles).map((puzzle) => listRow(puzzle, titles));
    byId("list").querySelector("ol").replaceChildren(...rows);
  };
  choice.onchange();
  byId("booklet-report").replaceChildren();
  announce(`Read ${heading}.`);
}

function listRow(puzzle, titles) {
  if (!puzzle.ok) return element("li", "error", sentence(`${puzzle.place}: ${puzzle.error}`));
  const button = element("button", "plain", puzzle.title || titles[puzzle.genre] || "Untitled");
  button.onclick = async () => {
    showError(await showPuzzle(puzzle.input));
    byId("title").focus();
  };
  return element("li", "", button, element("span", "quiet", [puzzle.author, puzzle.size].filter(Boolean).join(" · ")));
}

function take(text) {
  input.value = text;
  return read();
}

/** Spreadsheets and Notepad save UTF-16 and Windows-1252 too. */
function decoded(bytes) {
  const pair = (bytes[0] << 8) | bytes[1];
  const encoding = pair === 0xfffe || bytes[1] === 0 ? "utf-16le" : pair === 0xfeff ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Several puzzle files become a list, with one on each line. */
function onOneLine(text) {
  try {
    return JSON.stringify(JSON.parse(text));
  } catch {
    return text;
  }
}

async function takeFiles(files) {
  if (files.reduce((bytes, file) => bytes + file.size, 0) > MOST_BYTES) {
    showError("the page takes at most 8 MiB at a time");
    return;
  }
  const texts = await Promise.all(files.map(async (file) => decoded(new Uint8Array(await file.arrayBuffer()))));
  take(texts.length === 1 ? texts[0] : texts.map(onOneLine).join("\n"));
}

function exampleButton(example) {
  const picture = Object.assign(element("img", ""), { alt: "" });
  showSvg(picture, example.svg);
  const button = element("button", "panel", picture, example.title);
  button.onclick = () => take(example.input).then(() => byId("title").focus({ preventScroll: true }));
  return element("li", "", button);
}

input.oninput = debounced(read);
// The start of a link tells its tool, and its end tells nothing.
input.onpaste = () => setTimeout(() => (input.scrollTop = 0));
byId("choose").onclick = () => byId("file").click();
byId("file").onchange = ({ target }) => takeFiles([...target.files]).then(() => (target.value = ""));
byId("clear").onclick = () => take("").then(() => input.focus());
document.onsubmit = (event) => event.preventDefault();
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  if (!event.dataTransfer.files.length && event.target.matches("input, textarea")) return;
  event.preventDefault();
  const { files } = event.dataTransfer;
  files.length ? takeFiles([...files]) : take(event.dataTransfer.getData("text"));
};
byId("booklet-options").addEventListener("submit", ({ target }) => {
  const { genre, ...options } = filledFields(target);
  const text = genre ? chosen.map((puzzle) => onOneLine(puzzle.input)).join("\n") : input.value;
  const title = options.title ?? "booklet";
  download(target.querySelector("button"), "print", text, options, title, byId("booklet-report"));
});

if (input.value) read();
const { examples } = await (await fetch("api/examples")).json();
byId("examples").querySelector("ul").append(...examples.map(exampleButton));
