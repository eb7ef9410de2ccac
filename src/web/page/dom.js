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

/** What each node was last drawn from. @type {WeakMap<Node, { id: string, tag?: Tag }>} */
const drawn = new WeakMap();

/** @param {Element} parent @param {Child} children */
export function patch(parent, children) {
  /** @type {(() => void)[]} */
  const hooks = [];
  patchChildren(parent, children, hooks);
  for (const hook of hooks) hook();
}

/**
 * An absent child keeps its place in the path, so its siblings keep their elements and focus.
 * @param {Child} child @param {string} path @returns {[string, Tag | string][]}
 */
function flatten(child, path) {
  if (Array.isArray(child)) return child.flatMap((item, at) => flatten(item, `${path}/${at}`));
  if (child instanceof Tag) return [[`${child.selector} ${child.props.key ?? path}`, child]];
  return child || child === 0 ? [[path, String(child)]] : [];
}

/** @param {Element} parent @param {Child} children @param {(() => void)[]} hooks */
function patchChildren(parent, children, hooks) {
  const wanted = new Map(flatten(children, ""));
  /** @type {Map<string, Node>} */
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const id = drawn.get(node)?.id ?? "";
    if (wanted.has(id)) kept.set(id, node);
    else node.remove();
  }
  let next = parent.firstChild;
  for (const [id, child] of wanted) {
    const node = kept.get(id) ?? create(parent, child);
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
    const old = drawn.get(node)?.tag;
    if (typeof child === "string") {
      if (node.nodeValue !== child) node.nodeValue = child;
      drawn.set(node, { id });
    } else if (child !== old) {
      patchElement(/** @type {HTMLElement} */ (node), child, old, hooks);
      drawn.set(node, { id, tag: child });
    }
  }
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
  const { class: extra, key: _, mounted, value, ...props } = tag.props;
  const classes = [tag.selector.split(".").slice(1), extra].flat(2).filter(Boolean).join(" ");
  if (classes !== (element.getAttribute("class") ?? "")) element.setAttribute("class", classes);
  for (const name in old?.props) if (!(name in tag.props)) setProp(element, name, undefined);
  for (const [name, value] of Object.entries(props)) {
    if (name === "checked" || value !== old?.props[name]) setProp(element, name, value);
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
