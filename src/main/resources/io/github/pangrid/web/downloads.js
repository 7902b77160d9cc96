// Pictures, JSON and booklets, and the preview of a picture.
import { announce, byId, filledFields, latestOnly, lossNote, note, post, showSvg } from "./page.js";

const TYPES = { svg: "image/svg+xml", png: "image/png", pdf: "application/pdf", json: "application/json" };
const postPreview = latestOnly();

// What mends a picture's loss here, by the loss's id.
const HINTS = { fog: " Use “Lift the fog”.", glyph: " Use the command line’s --font." };
const hinted = (loss) => lossNote(loss, loss.kind === "dropped" ? HINTS[loss.what] : "");

function report(list, row) {
  const warnings = (row.warnings ?? []).filter((warning) => warning.what === "input");
  list.replaceChildren(
    ...(row.ok ? row.losses.map(hinted) : [note("dropped", "Failed", row.error)]),
    ...warnings.map((warning) => note("dropped", "Lost", warning.message)),
  );
}

function save(row, title) {
  const binary = row.to === "png" || row.to === "pdf";
  const text = row.to === "json" ? JSON.stringify(row.output, null, 2) + "\n" : row.output;
  const content = binary ? Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)) : text;
  const name = title.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60).replace(/^-|-$/g, "") || "puzzle";
  const href = URL.createObjectURL(new Blob([content], { type: TYPES[row.to] }));
  Object.assign(document.createElement("a"), { href, download: `${name}.${row.to}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  announce(`Downloaded ${name}.${row.to}.`);
}

export async function download(button, route, text, parameters, title, list) {
  button.ariaBusy = "true";
  const row = await post(route, text, parameters);
  button.ariaBusy = "false";
  report(list, row);
  if (row.ok) save(row, title);
}

export const pictureOptions = () => ({
  ...filledFields(byId("picture-options")),
  "reveal-fog": byId("lift-fog").checked,
});

export async function showPreview(text, edits) {
  const row = await postPreview("convert", text, { ...edits, ...pictureOptions(), to: "svg" });
  if (!row) return;
  report(byId("picture-report"), row);
  byId("preview").hidden = !row.ok;
  if (row.ok) showSvg(byId("preview"), row.output);
}
