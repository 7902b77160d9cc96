// Carries the work, and the focus, across a reload. It stays in this tab, and goes with it.
import { byId } from "./dom.js";
import { setText } from "./input.js";
import { settled } from "./puzzle.js";
import { state } from "./state.js";

const KEY = "pangrid";
const options = () => [...document.querySelectorAll("[data-kept] [name], #find")];
const propertyOf = (field) => (field.type === "checkbox" ? "checked" : "value");

function store() {
  sessionStorage.removeItem(KEY);
  sessionStorage.setItem(KEY, JSON.stringify({
    state,
    options: options().map((field) => field[propertyOf(field)]),
    unfolded: [...document.querySelectorAll("details[id][open]")].map(({ id }) => id),
    focus: document.activeElement.id,
  }));
}

function stored() {
  const [{ type }] = performance.getEntriesByType("navigation");
  try {
    return type === "navigate" ? null : JSON.parse(sessionStorage.getItem(KEY));
  } catch {
    return null;
  }
}

export async function restore() {
  const saved = stored();
  if (!saved) return setText(byId("input").value);
  Object.assign(state, saved.state);
  options().forEach((field, index) => (field[propertyOf(field)] = saved.options[index] ?? ""));
  for (const id of saved.unfolded) byId(id)?.toggleAttribute("open", true);
  await setText(state.text);
  await settled();
  byId(saved.focus)?.focus();
}

addEventListener("beforeunload", (event) => {
  try {
    store();
  } catch {
    // There is too much to keep, so the browser asks before it is lost.
    if (state.text || state.files.length) event.preventDefault();
  }
});
