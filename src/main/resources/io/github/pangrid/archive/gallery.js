const filter = document.getElementById("filter");
const cards = [...document.querySelectorAll(".cards > li")];
const folded = (text) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/(\d)×/g, "$1x");
const texts = cards.map((card) =>
  folded([...card.querySelectorAll("h2, p, small")].map((part) => part.textContent).join(" ")),
);

function show() {
  const words = folded(filter.value).split(/\s+/);
  cards.forEach((card, i) => (card.hidden = !words.every((word) => texts[i].includes(word))));
  const shown = cards.filter((card) => !card.hidden).length;
  document.getElementById("count").textContent = `${shown} of ${cards.length}`;
}

filter.addEventListener("input", show);
show();
