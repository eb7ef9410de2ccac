// What the site's build fills in.

/** Each file that is fetched on first use, by its name in the source. */
declare const LAZY_FILES: Record<string, { url: string; length: number }>;
/** Every file of the site but its document, and a name for this version of them. */
declare const SITE: { version: string; urls: string[] };
/** The WebAssembly, packed by xz. */
declare const PROGRAM_URL: string;
/** The word of the site's own relay. */
declare const RELAY: string | null;
declare const PROGRAM_LAYOUT: import("./streams.js").Layout;
