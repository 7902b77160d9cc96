// Making and finding elements. Users' text only ever goes in as text nodes.

export const byId = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

export const button = (className, label, onclick) =>
  Object.assign(element("button", className, label), { type: "button", onclick });

export const copyOf = (template) => byId(template).content.firstElementChild.cloneNode(true);

/** Says it to screen readers too. */
export function announce(message) {
  byId("status").textContent = message;
}

export function showSvg(image, svg) {
  URL.revokeObjectURL(image.src);
  if (svg) image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  else image.removeAttribute("src");
}

/** Replaces a list's items. If one of them had the focus, the one now in its place gets it. */
export function replaceItems(list, items) {
  const stops = () => [...list.querySelectorAll("button, summary, [tabindex]")];
  const place = stops().indexOf(document.activeElement);
  const unfolded = [...list.querySelectorAll("details[open]")].map(({ dataset }) => dataset.holds);
  list.replaceChildren(...items);
  for (const fold of list.querySelectorAll("details")) fold.open = unfolded.includes(fold.dataset.holds);
  if (place >= 0) (stops()[place] ?? stops().at(-1))?.focus({ preventScroll: true });
}

/** Gives a select one empty choice, and then these, as pairs of an id and a name, by name. */
export function offer(select, none, choices) {
  const options = choices.map(([id, name]) => new Option(name, id)).sort((a, b) => a.text.localeCompare(b.text));
  select.replaceChildren(new Option(none, ""), ...options);
}

export const filledFields = (form) =>
  Object.fromEntries([...new FormData(form)].filter(([, value]) => value.trim() !== ""));
