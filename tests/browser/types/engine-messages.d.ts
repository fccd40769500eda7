// The build writes js/engine-messages.js: the site's own messages, as one Fluent file, and how it solves.
declare const source: string;
export default source;
export const settings: { order: string; table: string | null; uniqueness: boolean };
