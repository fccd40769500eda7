// The engine's requests and replies. docs/browser.md says what each one does.

/**
 * A position as text. `variant` is left out for a classic grid.
 * @typedef {{position: string, variant?: string}} Place
 */

/**
 * What the reader has written on a board. Each list has one entry a cell, in reading order.
 * @typedef {object} Play
 * @property {string[]} values A digit, or "".
 * @property {string[]} corner
 * @property {string[]} centre
 * @property {boolean} trusted Whether the centre marks are the reader's candidates.
 * @property {string[]} [underCentre] Centre marks that a digit has rubbed out, and that return if it is erased.
 * @property {string[]} [underCorner]
 * @property {Shape[]} [shapes] The cages or regions of a puzzle that is being entered.
 * @property {any} [notes] Plain JSON that the solver's tools keep.
 */

/** @typedef {{cells: number[], sum: number}} Shape A cage; or a jigsaw's region, whose sum is 0. */
/** @typedef {{text: string, cells: string[]}} Clash */

/**
 * @typedef {object} Puzzle
 * @property {string} position The exact position, as text.
 * @property {string} [variant]
 * @property {number} side The width of the layout, in cells.
 * @property {string} digits Every digit of this grid.
 * @property {string[]} cells Each cell's name.
 * @property {number[][]} groups The cells of each house and cage.
 * @property {Shape[]} shapes
 * @property {boolean[]} givens
 * @property {string[]} values
 * @property {string[]} candidates
 * @property {boolean} marked Whether it has fewer candidates than its digits allow.
 */

/**
 * Picks out one step in a position. With only `technique`, it is the simplest instance.
 * @typedef {{technique: string, effects?: string, chain?: string, notation?: string}} Choice
 */

/** @typedef {{technique: string, name: string, effects: string, position: string}} Brief A step, and where it applies. */
/** @typedef {{text: string, cells: string[]}} Stage */
/** @typedef {{svg: string, legend: string}} Picture */

/**
 * A proved step, explained and drawn.
 * @typedef {object} ShownFields
 * @property {string} after The position once it is made.
 * @property {boolean} eliminates
 * @property {string[]} reasons
 * @property {string} notation
 * @property {Stage[]} stages Hints that stop short of the answer, vaguest first.
 * @property {string[]} frames One SVG a reason, if they were asked for.
 * @property {string} [note] What a hint adds when it names the technique.
 * @property {number} [parts] How many steps its reading takes to do what the chosen step does.
 * @typedef {Brief & Picture & ShownFields} Shown
 */

/** @typedef {{wrong: string[], lost: string[], clashes: Clash[], solved: boolean}} Checked */
/** @typedef {Place & {play: Play}} Played */
/** @typedef {{eliminations: string[], placements: string[]}} Answer Candidates, as `r1c2=3`. */
/** @typedef {"right" | "incomplete" | "unsupported" | "wrong"} Verdict */

/** @typedef {"disc" | "ring" | "hexagon" | "hollow-hexagon"} Colour */

/**
 * What is lit and coloured on a board.
 * @typedef {object} Marking
 * @property {Record<string, Colour>} [cells] By cell, as `r1c2`.
 * @property {Record<string, Colour>} [candidates] By candidate, as `r1c2=3`.
 * @property {string} [digit] The digit whose candidates are lit.
 * @property {boolean} [pairs] Whether the cells with two candidates are lit.
 */

/**
 * A chain that the reader is drawing.
 * @typedef {object} DrawnFields
 * @property {number} sound How many nodes, from the first, are joined by links that hold.
 * @property {string} text
 * @property {string} eureka
 * @property {Shown | null} step What it proves.
 * @property {string | null} block
 * @typedef {Picture & DrawnFields} Drawn
 */

/** @typedef {{outcome: "true" | "plain" | "proved" | "deep", text: string, cells: string[], steps: Shown[]}} Why */

/**
 * Each request's fields, then its reply.
 * @typedef {object} Requests
 * @property {[{}, {levels: string[], sources: string | null}]} about
 * @property {[{source: string}, null]} messages
 * @property {[{order: string, table?: string | null, uniqueness: boolean}, null]} settings
 * @property {[Place & {pasted?: boolean}, Puzzle]} read
 * @property {[Played, {links: {program: string, url: string}[], mistaken: boolean}]} links
 * @property {[{variant?: string}, Puzzle]} blank
 * @property {[{variant?: string, technique?: string}, Puzzle]} grid
 * @property {[{variant?: string, values: string[], shapes?: Shape[]}, Picture & {clashes: Clash[], loose: string[], position: string | null}]} draft
 * @property {[{variant?: string, level: string, seed: number}, {puzzle: Puzzle, level: string}]} generate
 * @property {[Place & {step: Choice, reading?: string, part?: number, all?: boolean, frames?: boolean}, Shown | null]} step
 * @property {[Place & {before?: string, known?: string[]}, {step: Shown | null, unlocked: boolean, solved: boolean, beyond: boolean, note: string | null}]} next
 * @property {[Place & {technique: string}, {step: Shown, needed: boolean} | null]} seek
 * @property {[Place & {play?: Play, notes?: Marking, answer?: Answer, digit?: string, annotations?: object}, Picture]} draw
 * @property {[Place & {nodes: string[][], notes?: Marking}, Drawn]} chain
 * @property {[Played & {candidate: string}, Why]} why
 * @property {[Place, {count: number, after: string, text: string}]} singles
 * @property {[Played, Checked & {position: string | null}]} check
 * @property {[Played, string[]]} candidates
 * @property {[Place, {steps: Brief[], score: number, level: string, crux: number | null, note: string | null}]} path
 * @property {[Place, {text: string, details: string | null}]} rate
 * @property {[Place, Brief[]]} scan
 * @property {[Place & {step?: Choice, play?: Play}, {svg: string, block: string | null}]} export
 * @property {[Place & {seed: number}, Puzzle]} deal
 * @property {[Place & {technique: string, answer: Answer}, {verdict: Verdict, text: string, step: Shown | null}]} judge
 */

export {};
