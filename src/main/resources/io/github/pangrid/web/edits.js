// The fields in which the open puzzle is edited.
import { announce, byId, offer } from "./dom.js";
import { edit, editsOf, entries, isEdited, on, opened, undoEdits, valueOf } from "./state.js";

const fields = [...document.querySelectorAll("[data-edits] [name]")];
const genres = byId("edit-genre");
let writtenRules = "";

export function fillFields(entry) {
  for (const field of fields) {
    const value = valueOf(entry, field.name);
    if (field.type === "checkbox") field.checked = value === field.value;
    else field.value = value;
  }
  byId("write-rules").hidden = true;
  byId("undo-edits").hidden = !isEdited(entry);
}

export function offerEdits(info) {
  const readAs = editsOf(opened()).genre ?? "";
  if (!genres.length) offer(genres, "No genre", Object.entries(info.genres));
  genres.value = readAs;
  byId("read-as").hidden = !readAs && (Boolean(info.statedGenre) || info.grid.kind !== "square");
  writtenRules = info.writtenRules;
  byId("write-rules").hidden = writtenRules === info.rules;
}

/** As if it had been typed. */
export function setField(name, value) {
  fields.find((field) => field.name === name).value = value;
  edit(opened(), name, value);
}

for (const field of fields) {
  field.oninput = () => edit(opened(), field.name, field.type === "checkbox" && !field.checked ? "" : field.value);
}
byId("write-rules").onclick = () => {
  byId("edit").open = true;
  byId("edit-rules").focus();
  setField("rules", writtenRules);
  announce("The missing rules are written. Read them through, and change what you like.");
};
byId("undo-edits").onclick = () => {
  byId("edit-summary").focus();
  undoEdits(opened());
  fillFields(opened());
};
on("edit", (names) => {
  byId("undo-edits").hidden = !isEdited(opened());
  // What was written for the former rules would wipe the new ones.
  if (names.includes("rules") || names.includes("genre")) byId("write-rules").hidden = true;
});
on("list", () => (byId("in-booklet").hidden = entries.size < 2));
