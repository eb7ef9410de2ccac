// What the site's build has written into the document.

/** @param {"version" | "licences" | "failure" | "languages"} name */
export function built(name) {
  return document.querySelector(`meta[name=fairroll-${name}]`)?.getAttribute("content") ?? "";
}
