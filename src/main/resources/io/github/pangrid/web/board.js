// A picture of a board, on which cells can be marked.
import { byId, copyOf, showSvg } from "./dom.js";

export class Board {
  #figure = copyOf("board-figure");
  #outlines = {};

  constructor(place) {
    place.append(this.#figure);
  }

  /** Takes a route's `picture`, or nothing. `outlines` may place more cells than the picture does. */
  show(picture, description, outlines = {}) {
    const image = this.#figure.querySelector("img");
    showSvg(image, picture?.svg);
    image.alt = picture ? description : "";
    this.#figure.querySelector("svg").setAttribute("viewBox", picture?.viewBox ?? "0 0 1 1");
    this.#outlines = { ...outlines, ...picture?.cells };
    this.mark([]);
    this.point([]);
  }

  /** These stay marked. */
  mark(cells) {
    this.#outline(".marked", cells);
  }

  /** These are marked for as long as a `note` is pointed at. */
  point(cells) {
    this.#outline(".pointed", cells);
  }

  #outline(layer, cells) {
    const path = [...new Set(cells)].map((cell) => this.#outlines[cell] ?? "").join("");
    this.#figure.querySelector(layer).setAttribute("d", path);
  }

  get figure() {
    return this.#figure;
  }
}

/** The page's own board. While it is scrolled out of sight, a copy floats clear of the note. */
class FollowingBoard extends Board {
  #note;

  point(cells, note) {
    super.point(cells);
    this.#note = note;
    byId("peek").replaceChildren(...(note ? [this.figure.cloneNode(true)] : []));
    this.placeCopy();
  }

  placeCopy() {
    const { top, bottom } = this.figure.getBoundingClientRect();
    const at = this.#note?.getBoundingClientRect();
    byId("peek").hidden = !at || at.bottom <= 0 || at.top >= innerHeight || (top >= 0 && bottom <= innerHeight);
    if (!at) return;
    byId("peek").classList.toggle("low", at.top + at.bottom < innerHeight);
    byId("peek").classList.toggle("right", at.left + at.right < innerWidth);
  }
}

export const mainBoard = new FollowingBoard(byId("picture"));
addEventListener("scroll", () => mainBoard.placeCopy(), { passive: true });
addEventListener("keydown", ({ key }) => key === "Escape" && mainBoard.point([]));
