// Marks as lang="en" the English that stands in for messages that the site's language lacks. The
// scripts and the engine put it between two invisible brackets, as src/messages/fallback.rs does.

const [STARTS, ENDS] = ["\u206A", "\u206B"];
const BRACKETS = /([\u206A\u206B])/g;
const LABELS = ["aria-label", "title", "placeholder", "alt"];

/** @param {Element} element */
function markLabels(element) {
  for (const name of LABELS) {
    const label = element.getAttribute(name);
    if (!label?.includes(STARTS)) continue;
    element.setAttribute(name, label.replace(BRACKETS, ""));
    // An attribute has its element's language, which any text inside would inherit.
    if (!element.textContent || element instanceof SVGElement) element.setAttribute("lang", "en");
  }
}

/**
 * A message may run over several of an element's children, as when it has a link in it.
 * @param {Element} element
 */
function markText(element) {
  const texts = [...element.childNodes].filter((node) => node instanceof Text);
  if (!texts.some(({ data }) => data.search(BRACKETS) >= 0)) return;
  // These can hold no element. An option's text may be its value, so the brackets stay.
  if (element.matches("option, title, desc, textarea")) return element.setAttribute("lang", "en");
  let depth = 0;
  /** @type {(piece: string) => (string | Element)[]} */
  const mark = (piece) => {
    if (piece === STARTS || piece === ENDS) depth += piece === STARTS ? 1 : -1;
    if (piece === STARTS || piece === ENDS || !piece) return [];
    if (depth <= 0) return [piece];
    const span = document.createElementNS(element.namespaceURI, element instanceof SVGElement ? "tspan" : "span");
    span.setAttribute("lang", "en");
    span.append(piece);
    return [span];
  };
  for (const text of texts) text.replaceWith(...text.data.split(BRACKETS).flatMap(mark));
}

/** @param {Node} root */
function markAll(root) {
  if (!(root instanceof Element)) return;
  for (const element of [root, ...root.querySelectorAll("*")]) {
    markLabels(element);
    markText(element);
  }
}

/** Marks what is on the page, and whatever comes later. */
export function markEnglish() {
  new MutationObserver((changes) => {
    for (const target of new Set(changes.map((change) => change.target))) markAll(target);
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: LABELS });
  markAll(document.body);
}
