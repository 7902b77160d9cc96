// Hands a route's output to the browser as a file.
import { announce } from "./dom.js";

const TYPES = { svg: "image/svg+xml", png: "image/png", pdf: "application/pdf", json: "application/json" };

export function save({ to, output }, title) {
  const text = to === "json" ? `${JSON.stringify(output, null, 2)}\n` : output;
  const content = to === "png" || to === "pdf" ? bytesOf(atob(text)) : text;
  const name = title.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60).replace(/^-|-$/g, "") || "puzzle";
  const href = URL.createObjectURL(new Blob([content], { type: TYPES[to] }));
  Object.assign(document.createElement("a"), { href, download: `${name}.${to}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  announce(`Downloaded ${name}.${to}.`);
}

const bytesOf = (letters) => new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
