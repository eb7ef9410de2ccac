// The document holds this script, so that the reader's language is on its way beside the page's own.

import { recall } from "../state.js";
import { languageUrl } from "./languages.js";

const href = languageUrl(recall("language") ?? "");
const preload = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href };
document.head.append(Object.assign(document.createElement("link"), preload));
