// The filter lives in the address, as "#q=words", so that Back, a reload and a shared link keep it.
const filter = document.getElementById("filter");
const cards = [...document.querySelectorAll(".cards > li")];

// Case, accents and punctuation do not count, so "anti-knight" finds "Antiknight".
const folded = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/(\d) ?[×x] ?(?=\d)/g, "$1x")
    .replace(/[^\p{L}\p{N}\p{So}\s]/gu, "");

// As in pangrid's own list, plurals and these words do not count beside others.
const FILLERS = ["line", "clue", "constraint", "sudoku"];

function wordsOf(query) {
  const words = (folded(query).match(/\S+/g) ?? []).map((word) => word.replace(/(...)s$/, "$1"));
  const telling = words.filter((word) => !FILLERS.includes(word));
  return telling.length > 0 ? telling : words;
}

const texts = cards.map((card) => {
  const shown = [...card.querySelectorAll("h2, p, small")].map((part) => part.textContent);
  return folded([...shown, card.dataset.words].join("\n"));
});

function carryFilter(event) {
  const link = event.target.closest("a.onward");
  if (link) link.href = link.href.split("#")[0] + location.hash;
}

function show() {
  const words = wordsOf(filter.value);
  cards.forEach((card, i) => (card.hidden = !words.every((word) => texts[i].includes(word))));
  const shown = cards.filter((card) => !card.hidden).length;
  document.getElementById("count").textContent = `${shown} of ${cards.length}`;
  document.getElementById("none").hidden = shown > 0 || cards.length === 0;
}

function restore() {
  filter.value = new URLSearchParams(location.hash.slice(1)).get("q") ?? "";
  show();
}

document.addEventListener("click", carryFilter);
if (filter) {
  filter.addEventListener("input", () => {
    show();
    const hash = filter.value ? `#${new URLSearchParams({ q: filter.value })}` : "";
    history.replaceState(null, "", location.href.split("#")[0] + hash);
  });
  window.addEventListener("hashchange", restore);
  restore();
}
