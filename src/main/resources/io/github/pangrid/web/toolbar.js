// What is done with the list as a whole: finding, choosing, sorting and undoing.
import { announce, byId, offer } from "./dom.js";
import { focusRow, nextEntry, showRows } from "./list.js";
import { genreNames } from "./names.js";
import { booked, canUndo, listed, putBack, remove, sort, undo } from "./order.js";
import { SORT_KEYS } from "./rows.js";
import { entries, genreOf, on, open, opened, state, tell } from "./state.js";
import { counted } from "./words.js";

const find = byId("find");
let found = [];

function show() {
  byId("list").hidden = byId("in-list").hidden = entries.size < 2;
  if (entries.size < 2) {
    if (!state.text && !state.files.length) find.value = "";
    return;
  }
  offerGenres();
  found = showRows(find.value);
  const puzzles = booked();
  const broken = listed().length - puzzles.length;
  const others = entries.size - state.removed.length - listed().length;
  byId("list-heading").textContent =
    counted(puzzles.length, "puzzle") + (broken ? `, and ${broken} that cannot be read` : "");
  byId("next-broken").hidden = !broken;
  byId("undo").hidden = !canUndo();
  label("put-back", state.removed.length && `Put back ${state.removed.length} removed`);
  label("other-genres", others && `Set aside: ${counted(others, "puzzle")} of another genre.`);
  label("found", find.value.trim() && (found.length ? `${found.length} found.` : "Nothing is found. Try fewer words."));
  byId("keep-found").hidden = byId("remove-found").hidden = !find.value.trim() || !found.length;

  const place = puzzles.indexOf(opened());
  byId("place").textContent = place < 0 ? "Not in the booklet" : `${place + 1} of ${puzzles.length}`;
}

function label(id, text) {
  Object.assign(byId(id), { textContent: text || "", hidden: !text });
}

function offerGenres() {
  const ids = [...entries.values()].filter(({ ok }) => ok).map(genreOf);
  const genres = [...new Set(ids)].filter(Boolean);
  if (!genres.includes(state.genre)) state.genre = "";
  const select = byId("genre");
  const countOf = (id) => ids.filter((each) => each === id).length;
  offer(select, "All", genres.map((id) => [id, `${genreNames[id] ?? id} (${countOf(id)})`]));
  select.value = state.genre;
  select.parentElement.hidden = new Set(ids).size < 2;
}

/** Its button goes with the search, so the focus returns to the field. */
function removeFromSearch(gone) {
  find.value = "";
  find.focus();
  remove(gone);
  announce(`Removed ${gone.length} from the list.`);
}

function openNeighbour(by) {
  const puzzles = booked();
  const next = puzzles.at((puzzles.indexOf(opened()) + by) % puzzles.length);
  const pressed = document.activeElement;
  if (next) open(next);
  pressed.focus({ preventScroll: true });
}

for (const change of ["list", "edit", "open"]) on(change, show);
find.oninput = show;
byId("genre").onchange = ({ target }) => {
  state.genre = target.value;
  tell("list");
};
byId("sort").onclick = () => sort(SORT_KEYS[byId("sort-key").value]);
byId("keep-found").onclick = () => removeFromSearch(listed().filter((entry) => !found.includes(entry)));
byId("remove-found").onclick = () => removeFromSearch(found);
byId("next-broken").onclick = () => {
  find.value = "";
  show();
  focusRow(nextEntry(({ ok }) => !ok));
};
byId("undo").onclick = () => {
  undo();
  if (!canUndo()) find.focus();
};
byId("put-back").onclick = () => {
  putBack();
  byId("undo").focus();
};
byId("previous").onclick = () => openNeighbour(-1);
byId("next").onclick = () => openNeighbour(1);
byId("to-list").onclick = () => {
  byId("list").scrollIntoView();
  if (found.includes(opened())) focusRow(opened());
  else find.focus();
};
