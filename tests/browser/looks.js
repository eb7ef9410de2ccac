// Checks that run inside the page: what a click reaches, what is in view, and what is in English.

/**
 * Draws seeded positions, with tokens crowded together, and clicks the centre of each token of the
 * seat on turn. Returns the number of clicks, and each that chose something other than its token.
 * @param {number} positions @param {number} arms
 */
export async function clickEveryToken(positions, arms) {
  const modules = ["/dom.js", "/draw/ludo.js", "/words.js"].map((path) => import(path));
  const [{ patch }, { ludo }, { words }] = await Promise.all(modules);
  Object.assign(words, await (await fetch("/words.json?en")).json());
  const area = document.body.appendChild(document.createElement("div"));
  area.style.cssText = "position: fixed; inset: 0; width: 300px; z-index: 9";
  const ring = 13 * arms;
  const colours = ["red", "green", "yellow", "blue", "purple", "cyan"];
  const seats = colours.slice(0, arms).map((colour) => ({ name: "", colour }));
  let [state, clicks] = [1, 0];
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
  const wrong = [];
  for (let position = 0; position < positions; position++) {
    const [seat, die, square, spread] = [below(arms), 1 + below(6), below(ring), 1 + below(7)];
    const near = (other) => (square + below(spread) + ring - 13 * other) % ring;
    const tokens = seats.map((_, other) =>
      [0, 1, 2, 3].map(
        () => [-1, ring - 1 + below(5)][below(10)] ?? Math.min(near(other), ring - 2),
      ),
    );
    const offers = tokens[seat].flatMap((from, token) => {
      const path = Array.from({ length: from < 0 ? 1 : die }, (_, step) => from + step + 1);
      const landing = { token, from, to: path.at(-1), path, captures: [] };
      return landing.to > ring + 4 ? [] : { choice: `move ${token}`, landing };
    });
    let chosen;
    const asking = {
      prompt: { seat, owner: seat, offers, stuck: [] },
      choose: (choice) => (chosen = choice),
    };
    const picture = { game: "ludo", tokens, safe: [], turn: seat, places: [], out: [] };
    patch(area, ludo(picture, seats, null, asking));
    for (const piece of offers.length
      ? area.querySelectorAll(`.piece.${seats[seat].colour}`)
      : []) {
      const { x, y, width, height } = piece.closest(".token").getBoundingClientRect();
      const [clientX, clientY] = [x + width / 2, y + height / 2];
      const click = new MouseEvent("click", { bubbles: true, clientX, clientY });
      chosen = undefined;
      document.elementFromPoint(clientX, clientY).dispatchEvent(click);
      clicks++;
      if (chosen !== `move ${piece.dataset.number - 1}`) wrong.push({ tokens, seat, die, chosen });
    }
  }
  area.remove();
  return { clicks, wrong: wrong.slice(0, 3) };
}

/** Each choice, hint and score that is off the screen or under something else. @param {string} [selector] for others */
export function outOfView(selector = ".dock button, .hint, .hog .seat, .area .board") {
  scrollTo(0, 0);
  const isHidden = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1) return true;
    const middle = (left + right) / 2;
    return [top + 2, bottom - 2].some(
      (y) => !element.contains(document.elementFromPoint(middle, y)),
    );
  };
  const wanted = document.querySelectorAll(selector);
  return [...wanted]
    .filter(isHidden)
    .map((element) => element.textContent || element.getAttribute("class"));
}

/** Gives every move on offer the words of a long one, which the dice seldom bring about. */
export function lengthenMoves() {
  for (const words of document.querySelectorAll(".move span")) {
    words.firstChild.nodeValue = "Move token 4 by 6, capturing Pixel";
  }
}

/**
 * In the pseudo-language, which has no ASCII letter: each text or label that still has one.
 * @param {string} kept a pattern for what is the same in every language
 */
export function untranslated(kept) {
  const texts = [document.title];
  for (const element of document.querySelectorAll("#app :not(code, time, [lang])")) {
    const own = [...element.childNodes].map((node) => node.nodeValue);
    const labels = ["aria-label", "aria-valuetext", "title", "placeholder"];
    texts.push(...own, ...labels.map((name) => element.getAttribute(name)));
  }
  return texts.filter((text) => /[a-z]{2}/i.test(text?.replace(new RegExp(kept, "g"), "") ?? ""));
}

/** Each text that runs off the screen or out of its box, and each placeholder or option that is too long. */
export function cutOff() {
  const isCut = (node) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    let [isOut, scrolls] = [text.left < -1 || text.right > innerWidth + 1, false];
    for (let box = node.parentElement; box; box = box.parentElement) {
      const style = getComputedStyle(box);
      const { clipPath, overflowY, visibility, fontSize } = style;
      // These are for a screen reader alone, or are a picture.
      if (clipPath !== "none" || visibility === "hidden" || box.matches(".art, svg, select"))
        return false;
      if (box.matches("details:not([open])") && !node.parentElement.closest("summary"))
        return false;
      // These end in an ellipsis, which is fair while a few letters show.
      if (style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none")
        return box.clientWidth < Math.min(box.scrollWidth, 2.5 * parseFloat(fontSize));
      scrolls ||= overflowY === "auto";
      if (overflowY === "visible" && !box.matches("button, label, header, .card, .seat")) continue;
      const { left, top, right, bottom } = box.getBoundingClientRect();
      // A font's box is higher than its letters.
      const slack = parseFloat(fontSize) / 2;
      isOut ||= text.left < left - 1 || text.right > right + 1;
      isOut ||= !scrolls && (text.top < top - slack || text.bottom > bottom + slack);
    }
    return text.width > 0 && isOut;
  };
  const cut = [];
  const texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) if (isCut(texts.currentNode)) cut.push(texts.currentNode.nodeValue);
  const ruler = document.createElement("canvas").getContext("2d");
  for (const field of document.querySelectorAll("[placeholder], select")) {
    const { fontSize, fontFamily, paddingLeft } = getComputedStyle(field);
    ruler.font = `${fontSize} ${fontFamily}`;
    const room = field.clientWidth - 2 * parseFloat(paddingLeft);
    const text = field.placeholder ?? field.selectedOptions[0].text;
    // One that is nearly as wide as a phone can do no better than its ellipsis.
    if (field.clientWidth > 180 && (field.matches("select") || parseFloat(fontSize) > 24)) continue;
    if (field.clientWidth > 0 && ruler.measureText(text).width > room) cut.push(text);
  }
  return cut;
}

/** Each word or number that is split over two lines. Only a code, or one too wide for a small phone, may be. */
export function brokenWords() {
  const broken = [];
  const range = document.createRange();
  const isSplit = () => {
    const boxes = [...range.getClientRects()];
    return boxes.some(({ top }) => top > boxes[0].top + boxes[0].height / 2);
  };
  const texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    range.selectNodeContents(node);
    if (!isSplit() || node.parentElement.closest("code, .unseen")) continue;
    let isUnseen = false;
    for (let box = node.parentElement; box; box = box.parentElement)
      isUnseen ||= getComputedStyle(box).clipPath !== "none";
    if (isUnseen) continue;
    const prose = node.nodeValue.replace(/\S{24,}|\b[0-9a-f]{12,}/g, (long) =>
      " ".repeat(long.length),
    );
    for (const { 0: word, index } of prose.matchAll(/[+−]?[\p{L}\p{M}\p{N}]+(?:[.:]\d+)?%?/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const width = [...range.getClientRects()].reduce((sum, box) => sum + box.width, 0);
      if (isSplit() && width < 240) broken.push(word);
    }
  }
  return broken;
}

/** What has gone wrong with the room that the page, the board, the dice and each button have. */
export function squeezed() {
  const faults = [];
  const root = document.documentElement;
  const checkWidth = (when) => {
    if (root.scrollWidth > root.clientWidth) faults.push(`the page scrolls sideways ${when}`);
  };
  // The banner comes in again at its widest, so that neither the moment nor the winner's name matters.
  const winner = document.querySelector(".winner");
  if (winner) {
    winner.style.cssText = "width: 100vw; animation-name: none";
    winner.getAnimations();
    winner.style.animationName = "";
    const entrance = winner.getAnimations().find((one) => one.animationName === "pop");
    for (let ms = 0; entrance && ms < 500; ms += 50) {
      entrance.currentTime = ms;
      checkWidth("as the banner comes in");
    }
    entrance?.finish();
    winner.style.width = "";
  }
  checkWidth("at rest");
  const box = (selector) => document.querySelector(selector)?.getBoundingClientRect();
  const board = box(".area .board");
  const side = board && Math.min(board.width, board.height);
  if (side < Math.min(280, innerHeight) - 0.5) faults.push(`the board has ${side} px`);
  const [dice, banner] = [box(".tray .dice"), box(".winner")];
  if (dice && banner && banner.top < dice.bottom) faults.push("the banner covers the dice");
  for (const button of (document.querySelector("dialog") ?? document).querySelectorAll(".button")) {
    if (!button.checkVisibility() || button.disabled || document.querySelector(".toast")) continue;
    button.scrollIntoView({ block: "center" });
    const { x, y, width, height } = button.getBoundingClientRect();
    const isReached = button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    if (!isReached || Math.min(width, height) < 24)
      faults.push(`${button.textContent} is out of reach`);
  }
  document.querySelector("dialog .body")?.scrollTo(0, 0);
  scrollTo(0, 0);
  return faults;
}

/** Under forced colours: each of these that has neither an edge nor colours of its own. @param {string} selector */
export function vanished(selector) {
  const isGone = (element) => {
    const { borderLeftWidth, outlineStyle, forcedColorAdjust } = getComputedStyle(element);
    return borderLeftWidth === "0px" && outlineStyle === "none" && forcedColorAdjust !== "none";
  };
  return [...document.querySelectorAll(selector)]
    .filter(isGone)
    .map((element) => element.outerHTML);
}

/** What a screen reader is told of a board with these tokens of Ann's. @param {number[]} tokens */
export async function boardInWords(tokens) {
  const { ludo } = await import("/draw/ludo.js");
  // Firefox gives its driver's scripts modules of their own, which have not been given their words.
  const { words } = await import("/words.js");
  Object.assign(words, await (await fetch("/words.json?en")).json());
  const picture = {
    game: "ludo",
    tokens: [tokens, tokens],
    safe: [],
    turn: 0,
    places: [],
    out: [],
  };
  const seats = ["red", "yellow"].map((colour) => ({ name: "Ann", colour }));
  return ludo(picture, seats).props["aria-label"];
}
