// The walkthrough: frame 0 is the whole step, and each later one goes with a reason.

const [board, tools, status] = [".board", ".tools", "[role=status]"].map((part) => /** @type {HTMLElement} */ (document.querySelector(part)));
const [back, next] = document.querySelectorAll("button");
const reasons = [...document.querySelectorAll("ol li")];
const frames = [...board.children, ...(document.querySelector("template")?.content.children ?? [])];
const start = next.textContent;
let shown = 0;

/** @param {number} frame */
function show(frame) {
  shown = Math.max(frame, 0) % frames.length;
  const reason = reasons[shown - 1];
  board.replaceChildren(frames[shown]);
  status.textContent = reason ? `${reason.getAttribute("data-place")} ${reason.textContent}` : "";
  for (const other of reasons) other.ariaCurrent = other === reason ? "step" : null;
  back.ariaDisabled = String(shown === 0);
  next.textContent = shown === 0 ? start : next.getAttribute(shown === reasons.length ? "data-finish" : "data-next");
}

back.addEventListener("click", () => show(shown - 1));
next.addEventListener("click", () => show(shown + 1));
addEventListener("keydown", (event) => {
  const move = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
  if (!move || event.altKey || event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  show(shown + (document.dir === "rtl" ? -move : move));
});
tools.hidden = false;
