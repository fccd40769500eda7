// The build writes js/engine-messages.js: the site's own messages, as one Fluent file.
declare const source: string;
export default source;
