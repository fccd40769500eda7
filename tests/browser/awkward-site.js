// A small site with all that a book finds hard: odd names and ids, careless HTML, images, maths and footnotes.

import { PUZZLE } from "./support.js";

const PNG = Buffer.from("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==", "base64");
const WEBP = Buffer.from("UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==", "base64");
const DRAWING = `<?xml version="1.0"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd">
<svg xmlns="http://www.w3.org/2000/svg" xmlns:editor="urn:editor" width="40" height="40"><editor:view zoom="2"/><circle id="1" editor:label="dot" cx="20" cy="20" r="15"/></svg>`;

/** @param {string} keys */
export const skyscraper = (keys) => `~~~sudoku technique=skyscraper expect="r4c2<>7, r9c3<>7" ${keys}\n${PUZZLE}\n~~~\n\n`;

/** @type {(title: string, body: string) => string} */
export const page = (title, body) => `+++\ntitle = ${JSON.stringify(title)}\n+++\n\n${body}\n`;

const HTML = String.raw`
## Tom & Jerry's <em>"heading"</em> {#1st:one/two}

## Ünïcödé 数独

<p align=center CLASS=loud onclick="alert(1)" style="color: red; direction: rtl; broken">Unclosed paragraph<br>with&nbsp;entities &copy; &#x1F600; & a bare ampersand
<p id="twice">First<p id="twice">Second, with a${"\u0001"}control character <a name="old anchor">and an old anchor</a>

<center><font color=red>Old <tt>tags</tt></font> <blink>blink</blink></center>

<b><i>Crossed</b> tags</i> <span><div>a block in a line</div></span> <my-widget size=3>a custom element</my-widget>

<ul>Stray text<li value=3>One<li>Two<ul><li>Deep</ul><p>stray paragraph</ul>

<li>No list</li><dl><dd>No term</dd></dl><dl><div><dt>Term<dd>Meaning</div></dl>

<table border=1 width=50%><tfoot><tr><td>Foot</tfoot><tr><th scope=nonsense><h3>Head</h3><td colspan=two>Cell<caption>Late caption</caption></table>

<figure><p>Before</p><figcaption>Middle</figcaption><p>After</p></figure>

<details><summary>Folded <b>title</b></summary>Folded text</details>

<ruby>数<rp>(</rp><rt>すう</rt><rp>)</rp></ruby> <span lang="not a tag" dir=up>odd attributes</span> <!-- a -- comment -->

<script>document.title = "</p>"</script><style>p { color: red }</style><p class="screen-only">Only on the site</p>

<iframe src="https://example.com/film" title="A film"></iframe>

<svg viewBox="0 0 20 10" width="200" onload="alert(1)"><style>#dot { fill: green }</style><defs><linearGradient id="9 g"><stop offset="0" stop-color="red"/></linearGradient><linearGradient id="g"><stop offset="0" stop-color="blue"/></linearGradient><circle id="dot" r="3"/></defs><rect width="20" height="10" fill="url(#g)"/><use href="#dot" x="5" y="5"/><a href="/"><text x="9" y="6" font-size="4">a &lt; b</text></a></svg>

![A "dot" & <more>](<my dot.png>) ![Misnamed](really-png.jpg) ![Modern](photo.webp) ![Drawn](drawing.svg) ![Remote](https://example.com/a.png)

<img src="my%20dot.png" width="50%"> <picture><source srcset="photo.webp"><img src="data:image/png;base64,${PNG.toString("base64")}" alt="Inline"></picture>

[Odd address](<https://example.com/a b|c?q={x}&r=100%#a#b>), [mail](mailto:a@example.com), [a file](notes.txt), [the solver](/solver/#p=1), [the top](#top), [the course](/learn/).
`;

const MATHS = String.raw`
A note[^a] and the same again[^a], on $\binom{9}{2} < x_1^2 \le \sqrt[3]{y}$ and a [[strong link]].

$$\sum_{i=1}^{9} i = \frac{9 \cdot 10}{2} \quad \text{a \& b} \quad \left( \begin{matrix} a & b \\ c & d \end{matrix} \right) \hat{x} \tfrac12 {\scriptstyle k} \underbrace{a+b}_{n} \overline{v} \, \big( \sin x \big) \phantom{0} \mathbb{N} \cancel{7} \color{red}{z}$$

$$\begin{aligned} a &= b \\ c &= \begin{cases} 1 & x \\ 2 & y \end{cases} \end{aligned}$$

Back to [the odd heading](</odd & ends/ä b/#1st:one/two>), [the old anchor](</odd & ends/ä b/#old anchor>) and [an answer](/techniques/skyscraper/#figure-try-answer).

[^a]: The note, with *emphasis* and <u>markup</u>.
`;

export const AWKWARD = {
  "site.toml": 'title = "Tom & Jerry\'s <b>club</b>"\ndescription = "1 < 2 & ]]>"\nlanguage = "en-GB"\nmaths = true\n',
  "content/index.md": page("Welcome", "Start with the [[skyscraper]]."),
  "content/solver.md": page("Solver", "Try a puzzle."),
  "content/course.toml": '[[stage]]\nid = "first"\ntitle = "First & <last>"\nlessons = ["/maths/", "skyscraper"]\n',
  "content/glossary/terms.toml": '[[term]]\nname = "strong link"\ndefinition = "Two candidates of which at least one is true: a < b & c."\n',
  "content/maths.md": page("Sums </title>", MATHS),
  "content/techniques/skyscraper.md": page("Skyscraper", `${skyscraper('caption="A <b> & more."')}${"Some text to fill the page. ".repeat(150)}\n\n${skyscraper("name=again")}${skyscraper("show=exercise name=try")}`),
  "content/handout.md": page("Handout", `Find the pattern on each of these boards, and cross out what it removes. Then check your work against the answers at the back.\n\n${skyscraper("show=exercise").repeat(6)}## Answers\n\n~~~answers\n~~~`),
  "content/odd & ends/ä b.md": page('"Careless" HTML', HTML),
  // Its head is repeated on each page, which the count of pages must allow for.
  "content/long.md": page("Long table", `| ${"Tall<br>".repeat(20)} |\n|---|\n${"| Row |\n".repeat(90)}`),
  "content/odd & ends/my dot.png": PNG,
  "content/odd & ends/really-png.jpg": PNG,
  "content/odd & ends/photo.webp": WEBP,
  "content/odd & ends/drawing.svg": DRAWING,
  "content/odd & ends/notes.txt": "Notes",
  "static/css/custom-book.css": '.loud { background: url("../dot.png"); }\n',
  "static/dot.png": PNG,
};
