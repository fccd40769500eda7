// The build writes js/messages.js: the scripts' messages, as one Fluent file.
declare const source: string;
export default source;
