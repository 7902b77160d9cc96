// Which entries are in the list, in what order, and so under what numbers.
import { editsOf, entries, genreOf, state, tell } from "./state.js";

let history = [];
/** The list as it was last arranged, in case a slip in the box is undone. */
let arranged;

/** Those that cannot be read belong to every genre, so that they are never out of sight. */
export const listed = () =>
  state.order.filter((id) => entries.has(id) && !state.removed.includes(id)).map((id) => entries.get(id))
    .filter((entry) => !state.genre || !entry.ok || genreOf(entry) === state.genre);

/** The booklet's puzzles. A puzzle's number is its place among these, in the list too. */
export const booked = () => listed().filter((entry) => entry.ok);

/** By id. One that names none goes on with the one before it, even if that has been removed. */
export function sections() {
  let section = "";
  const read = state.order.filter((id) => entries.has(id));
  return new Map(read.map((id) => [id, (section = editsOf(entries.get(id)).section?.trim() || section)]));
}

/** Takes newly read rows, and keeps the arrangement of those that were there before. */
export function takeRows(rows) {
  entries.clear();
  for (const row of rows) {
    let copy = 0;
    while (entries.has(idOf(row, copy))) copy++;
    entries.set(idOf(row, copy), { ...row, id: idOf(row, copy) });
  }
  const ids = [...entries.keys()];
  if (ids.length) {
    arranged ??= { pasted: state.pasted, order: state.order, removed: state.removed };
    const kept = { order: merged(ids), removed: ids.length > 1 ? state.removed.filter(staysRemoved) : [] };
    Object.assign(state, arranged.pasted.join() === ids.join() ? arranged : { ...kept, pasted: ids });
  }
  history = [];
}

/** Copies are numbered in turn, so one that was kept may come to bear a removed one's id. */
function staysRemoved(id) {
  const key = id.slice(0, id.lastIndexOf("#") + 1);
  const isHeir = (other) => other.startsWith(key) && !entries.has(other) && !state.removed.includes(other);
  return entries.has(id) && !state.pasted.some(isHeir);
}

const idOf = (row, copy) => `${row.key ?? row.input}#${copy}`;

/** A new row follows the one that it was pasted after. Lines that were moved in the box win. */
function merged(ids) {
  const known = new Set(state.pasted);
  const stayed = state.pasted.filter((id) => entries.has(id));
  if (ids.filter((id) => known.has(id)).some((id, place) => id !== stayed[place])) return ids;
  const order = state.order.filter((id) => entries.has(id));
  const lastKnown = ids.findLastIndex((id) => known.has(id));
  ids.forEach((id, place) => {
    if (!known.has(id)) order.splice(place > lastKnown ? order.length : order.indexOf(ids[place - 1]) + 1, 0, id);
  });
  return order;
}

function arrange(change) {
  arranged = undefined;
  history.push({ order: state.order, removed: state.removed });
  Object.assign(state, change);
  tell("list");
}

/** Puts an entry in the place of another, which makes way. */
export function move(entry, other) {
  const order = state.order.filter((id) => id !== entry.id);
  order.splice(state.order.indexOf(other.id), 0, entry.id);
  arrange({ order });
}

/** By a text of each entry; without `textOf`, as they were pasted. */
export function sort(textOf) {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const [good, broken] = [true, false].map((ok) => state.order.filter((id) => entries.get(id).ok === ok));
  const byText = (a, b) => compare(textOf(entries.get(a)), textOf(entries.get(b)));
  arrange({ order: textOf ? [...good.sort(byText), ...broken] : state.pasted });
}

export const remove = (gone) => arrange({ removed: [...state.removed, ...gone.map(({ id }) => id)] });
export const putBack = () => arrange({ removed: [] });
export const canUndo = () => history.length > 0;

export function undo() {
  arranged = undefined;
  Object.assign(state, history.pop());
  tell("list");
}
