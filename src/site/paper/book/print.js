// Gives the contents and the cross-references their page numbers, and each page its running head.
// No browser can tell a script where its pages will break. So each chapter is set in columns the
// size of a page, which break by the same rules, and the columns are counted.

const chapters = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".chapter")]);
/** A number takes room, and may move others. They settle within a few passes. */
const PASSES = 8;
/** The sizes at which a tall figure is tried. Any smaller could not be read. */
const ZOOMS = [0.92, 0.85, 0.78, 0.7];

/** Each link that shows a page number, with its target and the words round the number. */
function references() {
  const found = [];
  for (const chapter of chapters) {
    const cited = new Set([chapter]);
    for (const link of chapter.querySelectorAll("a[href^='#']")) {
      const target = document.getElementById(link.getAttribute("href")?.slice(1) ?? "");
      const home = chapters.find((one) => one.contains(target));
      if (!target || !home) continue;
      if (link.matches(".toc a")) found.push({ link, target, home, words: "{}" });
      // In running text, only a chapter's first mention is worth a number, and a term is found by the alphabet.
      else if (link.matches(".to-answer a, .solution h2 a, .taught a, .cards a") || !(cited.has(home) || link.matches(".term, .map a, table a, .readings a"))) {
        found.push({ link, target, home, words: document.body.dataset.reference ?? "" });
        cited.add(home);
      }
    }
  }
  return found;
}

/**
 * How many pages after its chapter's first an element starts.
 * @param {Element} element
 * @param {HTMLElement} chapter
 */
function pagesInto(element, chapter) {
  const [own, first] = [element.getClientRects()[0], chapter.getBoundingClientRect()];
  return own ? Math.floor(Math.abs((own.left + own.right - first.left - first.right) / 2) / first.width + 0.5) : 0;
}

/** Makes smaller each figure that would not fit on a page under a heading. */
function fitFigures() {
  const room = 0.92 * parseFloat(getComputedStyle(document.body).getPropertyValue("--height"));
  let tall = [...document.querySelectorAll("figure")];
  for (const zoom of ZOOMS) {
    tall = tall.filter((figure) => figure.getBoundingClientRect().height > room);
    for (const figure of tall) figure.style.setProperty("zoom", String(zoom));
  }
}

/** Marks the blocks with which a page starts. */
function markPageTops() {
  const blocks = chapters.flatMap((chapter) => {
    const { top } = chapter.getBoundingClientRect();
    const inside = [...chapter.querySelectorAll(":is(.matter, .prose, .endnotes, .answers, .terms, .cards) > *")];
    return inside.map((block) => ({ block, isTop: pagesInto(block, chapter) > 0 && block.getClientRects()[0].top - top < 0.5 }));
  });
  for (const { block, isTop } of blocks) block.classList.toggle("page-top", isTop);
}

function number() {
  fitFigures();
  const links = references();
  document.body.classList.add("measuring");
  for (let pass = 0, changed = true; changed && pass < PASSES; pass++) {
    const lengths = chapters.map((chapter) => 1 + pagesInto(chapter.lastElementChild ?? chapter, chapter));
    const starts = new Map(chapters.map((chapter, i) => [chapter, lengths.slice(0, i).reduce((sum, length) => sum + length, 1)]));
    const texts = links.map(({ target, home, words }) => words.replace("{}", String((starts.get(home) ?? 0) + (target === home ? 0 : pagesInto(target, home)))));
    changed = links.some(({ link }, i) => link.getAttribute("data-page") !== texts[i]);
    chapters.forEach((chapter, i) => chapter.style.setProperty("--pages", String(lengths[i])));
    links.forEach(({ link }, i) => link.setAttribute("data-page", texts[i]));
  }
  markPageTops();
  document.body.classList.remove("measuring");
}

const heads = document.head.appendChild(document.createElement("style"));
for (const chapter of chapters) {
  // An empty mark at its end says on which page a chapter ends.
  chapter.append(Object.assign(document.createElement("div"), { className: "end" }));
  if (!chapter.matches(".page, .back")) continue;
  chapter.style.setProperty("page", chapter.id);
  heads.append(`@page ${chapter.id} { @top-center { content: "${CSS.escape(chapter.dataset.title ?? "")}"; } }\n`);
}

// A command line prints as soon as the file has loaded, which may be before the fonts are ready.
let isNumbered = false;
addEventListener("beforeprint", () => isNumbered || number());
addEventListener("load", async () => {
  await Promise.allSettled([...document.fonts].map((font) => font.load()));
  number();
  isNumbered = true;
});
