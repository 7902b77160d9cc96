// The puzzles that an empty page offers.
import { button, byId, element, showSvg } from "./dom.js";
import { setText } from "./input.js";

function exampleItem({ title, input, svg }) {
  const picture = Object.assign(element("img", ""), { alt: "" });
  showSvg(picture, svg);
  const choice = button("panel", title, () => setText(input).then(() => byId("title").focus({ preventScroll: true })));
  choice.prepend(picture);
  return element("li", "", choice);
}

export async function showExamples() {
  const { examples } = await (await fetch("api/examples")).json();
  byId("examples").querySelector("ul").append(...examples.map(exampleItem));
}
