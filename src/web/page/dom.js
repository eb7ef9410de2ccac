// Screens are functions from the state to a tree of tags, and `patch` makes the document match.
// Text only ever becomes a text node or an attribute, so no name can be read as markup.

/** @typedef {Record<string, any>} Props */

export class Tag {
  /** @param {string} selector @param {Props} props @param {Child[]} children */
  constructor(selector, props, children) {
    this.selector = selector;
    this.props = props;
    this.children = children;
  }
}

/**
 * `h("p.note.small", { id }, ...children)`. Besides attributes and `on...` handlers, the props may
 * hold `key`, which follows an element among its siblings, and `mounted`, which is called with the
 * element once it is in the document.
 * @param {string} selector @param {...(Child | Props)} rest
 */
export function h(selector, ...rest) {
  const props = rest[0]?.constructor === Object ? rest.shift() : {};
  return new Tag(selector, /** @type {Props} */ (props), /** @type {Child[]} */ (rest));
}

/**
 * For a part that depends on its arguments alone. It gives the same tag for the same arguments, and
 * `patch` passes over that.
 * @template {(...given: any[]) => Tag} Draw @param {Draw} draw @returns {Draw}
 */
export function constant(draw) {
  /** @type {Map<string, Tag>} */
  const tags = new Map();
  return /** @type {Draw} */ (
    (...given) => {
      const key = given.slice(0, draw.length).join();
      if (!tags.has(key)) tags.set(key, draw(...given));
      return tags.get(key);
    }
  );
}

/** The props that are not simply set on the element. */
const SET_APART = new Set(["class", "key", "mounted", "value"]);

/** What each node was last drawn from. @type {WeakMap<Node, Entry>} */
const drawn = new WeakMap();

/** @param {Element} parent @param {Child} children */
export function patch(parent, children) {
  /** @type {(() => void)[]} */
  const hooks = [];
  patchChildren(parent, children, hooks);
  for (const hook of hooks) hook();
}

/** @typedef {{ id: string, child: Tag | string }} Entry */

/**
 * An absent child keeps its place in the path, so its siblings keep their elements and focus.
 * @param {Child} child @param {string} path @param {Entry[]} entries to add to
 */
function flatten(child, path, entries) {
  if (child instanceof Tag) {
    entries.push({ id: `${child.selector} ${child.props.key ?? path}`, child });
  } else if (Array.isArray(child)) {
    for (let at = 0; at < child.length; at++) flatten(child[at], `${path}/${at}`, entries);
  } else if (child || child === 0) entries.push({ id: path, child: String(child) });
  return entries;
}

/** @param {Element} parent @param {Child} children @param {(() => void)[]} hooks */
function patchChildren(parent, children, hooks) {
  const entries = flatten(children, "", []);
  let next = parent.firstChild;
  let done = 0;
  // Nearly always, each node is where it was.
  while (next && done < entries.length && drawn.get(next)?.id === entries[done].id) {
    patchNode(next, entries[done++], hooks);
    next = next.nextSibling;
  }
  if (next || done < entries.length) rearrange(parent, next, entries.slice(done), hooks);
}

/** Makes the nodes from `first` on match. @param {Element} parent @param {ChildNode | null} first @param {Entry[]} entries @param {(() => void)[]} hooks */
function rearrange(parent, first, entries, hooks) {
  const wanted = new Set(first && entries.map(({ id }) => id));
  /** @type {Map<string, ChildNode>} */
  const kept = new Map();
  for (let following = first; following;) {
    const node = following;
    following = node.nextSibling;
    const id = drawn.get(node)?.id ?? "";
    if (wanted.delete(id)) kept.set(id, node);
    else node.remove();
  }
  let next = kept.values().next().value ?? null;
  for (const entry of entries) {
    const node = kept.get(entry.id) ?? create(parent, entry.child);
    kept.delete(entry.id);
    // A new node is filled before it goes in, which spares the document a change for each part.
    patchNode(node, entry, hooks);
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Node} node @param {Entry} entry @param {(() => void)[]} hooks */
function patchNode(node, entry, hooks) {
  const { child } = entry;
  const old = drawn.get(node)?.child;
  if (child === old) return;
  if (typeof child === "string") node.nodeValue = child;
  else
    patchElement(
      /** @type {HTMLElement} */ (node),
      child,
      /** @type {Tag | undefined} */ (old),
      hooks,
    );
  drawn.set(node, entry);
}

/** @param {Element} parent @param {Tag | string} child */
function create(parent, child) {
  if (typeof child === "string") return document.createTextNode("");
  const [name] = child.selector.split(".");
  const isDrawing = parent instanceof SVGElement && parent.localName !== "foreignObject";
  return name === "svg" || isDrawing
    ? document.createElementNS("http://www.w3.org/2000/svg", name)
    : document.createElement(name);
}

/** @param {HTMLElement} element @param {Tag} tag @param {Tag | undefined} old @param {(() => void)[]} hooks */
function patchElement(element, tag, old, hooks) {
  const { props } = tag;
  const { mounted, value } = props;
  if (!old || `${props.class}` !== `${old.props.class}`) {
    const classes = tag.selector.split(".").slice(1).concat(props.class).filter(Boolean);
    if (old || classes.length > 0) element.setAttribute("class", classes.join(" "));
  }
  for (const name in old?.props) {
    if (!(name in props) && name !== "class") setProp(element, name, undefined);
  }
  for (const name in props) {
    const isChanged = name === "checked" || props[name] !== old?.props[name];
    if (isChanged && !SET_APART.has(name)) setProp(element, name, props[name]);
  }
  patchChildren(element, tag.children, hooks);
  // The value comes last, because a select needs its options for it, and a slider its range.
  if (value !== undefined) setProp(element, "value", value);
  if (mounted && !old) hooks.push(() => mounted(element));
}

/** @param {HTMLElement & Props} element @param {string} name @param {any} value */
function setProp(element, name, value) {
  if (name.startsWith("on") || name === "checked") element[name] = value;
  else if (name === "value") {
    if (element.value !== String(value)) element.value = value;
  }
  // The content security policy forbids the attribute, and allows this.
  else if (name === "style") element.style.cssText = value ?? "";
  else if (name.startsWith("aria-") && typeof value === "boolean") {
    element.setAttribute(name, String(value));
  } else if (value === false || value === undefined || value === null)
    element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : value);
}
