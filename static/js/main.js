// What every page gets. Each part leaves the page complete if it never runs.

import { linkCellNames } from "./cell-names.js";
import { showDefinitions } from "./definitions.js";
import { all } from "./dom.js";
import { offerEnlarging } from "./figure/enlarge.js";
import { addTools } from "./figure/tools.js";
import { keepForOffline } from "./offline.js";
import { unfoldForPrinting } from "./print.js";
import { offerSearch } from "./search.js";

offerSearch();
showDefinitions();
for (const figure of all(document, "figure.sudoku.example[data-technique]")) addTools(figure);
for (const figure of all(document, "figure.sudoku:not(.schematic)")) offerEnlarging(figure);
if (document.querySelector("figure.sudoku")) for (const prose of all(document, ".prose")) linkCellNames(prose);
keepForOffline();
unfoldForPrinting();
