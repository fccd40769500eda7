// The build writes js/engine-messages.js: the engine's messages, as one Fluent file, and how it solves.
declare const source: string;
export default source;
export const fallback: string;
export const language: string;
export const settings: { order: string; table: string | null; uniqueness: boolean };
