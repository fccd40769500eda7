// The build writes js/messages.js: the scripts' messages, as one Fluent file.
declare const source: string;
export default source;
/** Another, with the English for what that lacks. Empty if it lacks nothing. */
export const fallback: string;
export const language: string;
