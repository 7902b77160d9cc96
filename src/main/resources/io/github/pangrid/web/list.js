// The list of several puzzles: its rows, and what is done with one of them.
import { announce, byId, copyOf } from "./dom.js";
import { selectLine } from "./input.js";
import { booked, listed, move, remove } from "./order.js";
import { factsOf, headingOf } from "./rows.js";
import { entries, open, opened, valueOf } from "./state.js";

const list = byId("rows");
const CONTROLS = ["number", "name", "up", "down", "remove"];
/** Rows by their entries' ids. They are changed in place, so that they keep the focus. */
const rows = new Map();
let shown = [];
/** The id of the one row that Tab stops in. The arrow keys reach the others. */
let cursor;

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replace(/×/g, "x").toLowerCase();

/** Shows the rows that hold every word that is sought, and returns their entries. */
export function showRows(sought) {
  const words = plain(sought).split(/\s+/).filter(Boolean);
  const firsts = new Map();
  let count = 0;
  shown = listed().filter((entry) => {
    const number = entry.ok ? ++count : "";
    const facts = factsOf(entry, firsts.get(entry.key));
    if (entry.ok && !firsts.has(entry.key)) firsts.set(entry.key, number);
    fill(rowOf(entry.id), entry, number, facts);
    const text = words.length ? plain(`${headingOf(entry)} ${facts} ${valueOf(entry, "rules")}`) : "";
    return words.every((word) => text.includes(word));
  });
  for (const id of rows.keys()) if (!entries.has(id)) rows.delete(id);

  const wanted = shown.map(({ id }) => rows.get(id));
  if (wanted.length !== list.children.length || wanted.some((row, place) => row !== list.children[place])) {
    const focused = document.activeElement;
    list.replaceChildren(...wanted);
    if (list.contains(focused)) focused.focus();
  }
  setCursor(shown.some(({ id }) => id === cursor) ? cursor : shown[0]?.id);
  return shown;
}

function rowOf(id) {
  if (rows.has(id)) return rows.get(id);
  const row = copyOf("list-row");
  const entry = () => entries.get(id);
  const control = (name) => row.querySelector(`.${name}`);
  for (const name of CONTROLS) control(name).id = `${name}-${id}`;
  control("name").onclick = () => (entry().ok ? open(entry()) : showInBox(entry()));
  control("number").onchange = ({ target }) => renumber(entry(), target);
  control("up").onclick = () => step(entry(), -1);
  control("down").onclick = () => step(entry(), 1);
  control("remove").onclick = () => removeRow(entry());
  row.addEventListener("focusin", () => setCursor(id));
  row.onkeydown = (event) => onKey(event, entry());
  rows.set(id, row);
  return row;
}

function fill(row, entry, number, facts) {
  const control = (name) => row.querySelector(`.${name}`);
  const heading = headingOf(entry);
  row.className = entry.ok ? "" : "broken";
  row.ariaCurrent = entry === opened() || null;
  Object.assign(control("number"), { value: number, disabled: !entry.ok, ariaLabel: `Number of ${heading}` });
  if (control("name").textContent !== heading) control("name").textContent = heading;
  control("facts").textContent = facts;
  control("up").disabled = control("down").disabled = !entry.ok;
  control("up").ariaLabel = `Move ${heading} up`;
  control("down").ariaLabel = `Move ${heading} down`;
  control("remove").ariaLabel = `Remove ${heading}`;
}

function setCursor(id) {
  const setStops = (row, tabIndex) =>
    row?.querySelectorAll("input, button").forEach((each) => (each.tabIndex = tabIndex));
  setStops(rows.get(cursor), -1);
  setStops(rows.get((cursor = id)), 0);
}

export function focusRow(entry, control = "name") {
  const row = rows.get(entry.id);
  (row.querySelector(`.${control}:enabled`) ?? row.querySelector(".name")).focus();
}

/** The first entry that passes `test` after the row that was last visited, going round the end. */
export function nextEntry(test) {
  const start = shown.findIndex(({ id }) => id === cursor) + 1;
  return [...shown.slice(start), ...shown].find(test);
}

function showInBox({ file, place }) {
  const line = /line (\d+)/.exec(place);
  if (line && !file) selectLine(Number(line[1]));
  else announce(`Mend it in ${file ?? "the text"}, and open that again.`);
}

function moveTo(entry, other) {
  if (!other || other === entry) return;
  move(entry, other);
  if (entry.ok) announce(`${headingOf(entry)} is now number ${booked().indexOf(entry) + 1}.`);
}

const step = (entry, by) => moveTo(entry, shown[shown.indexOf(entry) + by]);

function renumber(entry, field) {
  const puzzles = booked();
  const number = Number.parseInt(field.value, 10);
  field.value = puzzles.indexOf(entry) + 1;
  moveTo(entry, puzzles[Math.min(Math.max(number, 1), puzzles.length) - 1]);
}

function removeRow(entry) {
  const place = shown.indexOf(entry);
  const control = document.activeElement.className;
  const next = shown[place + 1] ?? shown[place - 1];
  remove([entry]);
  if (next) focusRow(next, control === "remove" ? control : "name");
  else byId("undo").focus();
  announce(`Removed ${headingOf(entry)}.`);
}

function onKey(event, entry) {
  const inField = event.target.matches("input");
  const place = shown.indexOf(entry);
  const places = { ArrowUp: place - 1, ArrowDown: place + 1, ...(!inField && { Home: 0, End: shown.length - 1 }) };
  const other = shown[places[event.key]];
  if (event.key === "Delete" && !inField) removeRow(entry);
  else if (!(event.key in places)) return;
  else if (event.altKey) moveTo(entry, other);
  else if (other) focusRow(other, event.target.classList[0]);
  event.preventDefault();
}
