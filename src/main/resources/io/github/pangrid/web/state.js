// All that the user has made. Every link, picture, file and booklet is asked for from here.

export const state = {
  /** What is in the link box. */
  text: "",
  /** Each has a `name` and a `text`. */
  files: [],
  /** The ids of the entries as they were pasted, and as they are arranged now. */
  pasted: [],
  order: [],
  removed: [],
  /** The genre that the list is narrowed to. */
  genre: "",
  /** Route parameters by an entry's id. They stay when its link goes, in case it comes back. */
  edits: {},
  openId: "",
};

/** The rows of the `list` route, each with an `id`, and with the `file` that it came from. */
export const entries = new Map();

const changes = new EventTarget();

/** A change is to the `list`, to which entry is `open`, or an `edit`, whose names are passed on. */
export const on = (change, listener) => changes.addEventListener(change, ({ detail }) => listener(detail));
export const tell = (change, detail) => changes.dispatchEvent(new CustomEvent(change, { detail }));

/** A row of a book's table comes with edits of its own. */
export const editsOf = (entry) => ({ ...entry.edits, ...state.edits[entry.id] });
export const isEdited = (entry) => Object.keys(state.edits[entry.id] ?? {}).length > 0;
export const valueOf = (entry, name) => editsOf(entry)[name] ?? ownValue(entry, name);
export const genreOf = (entry) => editsOf(entry).genre || entry.genre;

/** An entry's own `genre` is what it is, while the edit says what to read it as. */
const ownValue = (entry, name) => entry.edits?.[name] ?? (name === "genre" ? "" : entry[name] ?? "");

export function edit(entry, name, value) {
  const edits = (state.edits[entry.id] ??= {});
  if (value.trim() === ownValue(entry, name)) delete edits[name];
  else edits[name] = value;
  tell("edit", [name]);
}

export function undoEdits(entry) {
  const names = Object.keys(state.edits[entry.id] ?? {});
  delete state.edits[entry.id];
  tell("edit", names);
}

export function opened() {
  const entry = entries.get(state.openId);
  return entry?.ok && !state.removed.includes(entry.id) ? entry : undefined;
}

export function open(entry) {
  state.openId = entry.id;
  tell("open");
}
