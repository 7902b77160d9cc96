// What every part of the page needs. Users' text only ever goes in as text nodes.

export const byId = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** Always resolves: a failure is a row with `ok: false`, as the server's own are. */
export async function post(route, body, parameters = {}) {
  try {
    const query = new URLSearchParams(parameters);
    return await (await fetch(`api/${route}?${query}`, { method: "POST", body })).json();
  } catch {
    return { ok: false, error: "pangrid does not answer: start it again with “pangrid serve”" };
  }
}

/** Makes a `post` whose answer is dropped, as null, once a later one has been asked for. */
export function latestOnly() {
  let latest = 0;
  return async (...request) => {
    const own = ++latest;
    const answer = request.length ? await post(...request) : null;
    return own === latest ? answer : null;
  };
}

export function debounced(action) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, 200);
  };
}

export const filledFields = (form) =>
  Object.fromEntries([...new FormData(form)].filter(([, value]) => value !== ""));

/** Gives a select one empty choice, and then these genres in the order of their names. */
export function offerGenres(select, none, ids, titles) {
  const choices = [...new Set(ids)].map((id) => new Option(titles[id] ?? id, id));
  select.replaceChildren(new Option(none, ""), ...choices.sort((a, b) => a.text.localeCompare(b.text)));
}

export const sentence = (text) =>
  text.replace(/^(?!f-puzzles|pangrid)./, (first) => first.toUpperCase()).replace(/([^.!?])$/, "$1.");

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function announce(message) {
  byId("status").textContent = message;
}

export function showSvg(image, svg) {
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
}

export const note = (kind, label, message) =>
  element("li", kind, element("b", "", label), " ", element("span", "", sentence(message)));

const LOSS_LABELS = {
  dropped: "Lost",
  approximated: "Changed",
  "drawing-only": "Drawn only",
  setting: "Left out",
};

export function lossNote(loss, hint = "") {
  const message = loss.message + hint;
  return note(loss.kind, LOSS_LABELS[loss.kind] + (loss.count > 1 ? ` ×${loss.count}` : ""), message);
}
