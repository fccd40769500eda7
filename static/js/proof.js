// A step's reasons and notation, in the markup that figure.html gives them.

import { linkCellNames } from "./cell-names.js";
import { make } from "./dom.js";

/** @param {import("./types.js").Shown} shown */
export function proof({ reasons, notation }) {
  const list = make("ol", { class: "reasons" }, ...reasons.map((reason) => make("li", {}, reason)));
  linkCellNames(list);
  return notation ? [list, make("p", { class: "notation" }, make("code", {}, notation))] : [list];
}
