// The build writes js/engine-settings.js: how the site solves.
declare const settings: { order: string; table: string | null; uniqueness: boolean };
export default settings;
