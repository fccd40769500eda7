// Loads a lesson's progress once the reader moves down the page, so that the page itself opens light.

const end = document.querySelector(".lesson-end");
// If this cannot be fetched, the lesson's plain links still work.
const load = () => import("./lesson-end.js").catch(() => {});
if (end && (scrollY > 0 || end.getBoundingClientRect().top < innerHeight)) load();
else addEventListener("scroll", load, { once: true });

export {};
