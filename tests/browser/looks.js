// Checks that run inside the page: what a click reaches, and what is in view.

/**
 * Draws seeded positions, with tokens crowded together, and clicks the centre of each token of the
 * seat on turn. Returns the number of clicks, and each that chose something other than its token.
 * @param {number} positions
 */
export async function clickEveryToken(positions) {
  const [{ patch }, { ludo }] = await Promise.all([import("/dom.js"), import("/draw/ludo.js")]);
  const area = document.body.appendChild(document.createElement("div"));
  area.style.cssText = "position: fixed; inset: 0; width: 300px; z-index: 9";
  const seats = ["red", "green", "yellow", "blue"].map((colour) => ({ name: "", colour }));
  let [state, clicks] = [1, 0];
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
  const wrong = [];
  for (let position = 0; position < positions; position++) {
    const [seat, die, square, spread] = [below(4), 1 + below(6), below(52), 1 + below(7)];
    const near = (other) => (square + below(spread) + 52 - 13 * other) % 52;
    const tokens = seats.map((_, other) =>
      [0, 1, 2, 3].map(() => [-1, 51 + below(5)][below(10)] ?? Math.min(near(other), 50)),
    );
    const offers = tokens[seat].flatMap((from, token) => {
      const path = Array.from({ length: from < 0 ? 1 : die }, (_, step) => from + step + 1);
      const landing = { token, from, to: path.at(-1), path, captures: [] };
      return landing.to > 56 ? [] : { choice: `move ${token}`, landing };
    });
    let chosen;
    const asking = {
      prompt: { seat, owner: seat, offers, stuck: [] },
      choose: (it) => (chosen = it),
    };
    const picture = { game: "ludo", tokens, safe: [], turn: seat, places: [], out: [] };
    patch(area, ludo(picture, seats, null, asking));
    for (const piece of offers.length
      ? area.querySelectorAll(`.piece.${seats[seat].colour}`)
      : []) {
      const { e: clientX, f: clientY } = piece.parentElement.getScreenCTM();
      const click = new MouseEvent("click", { bubbles: true, clientX, clientY });
      chosen = undefined;
      document.elementFromPoint(clientX, clientY).dispatchEvent(click);
      clicks++;
      if (chosen !== `move ${piece.textContent - 1}`) wrong.push({ tokens, seat, die, chosen });
    }
  }
  area.remove();
  return { clicks, wrong: wrong.slice(0, 3) };
}

/** Each choice, hint and score that is off the screen or under something else. */
export function outOfView() {
  scrollTo(0, 0);
  const isHidden = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1) return true;
    const middle = (left + right) / 2;
    return [top + 2, bottom - 2].some(
      (y) => !element.contains(document.elementFromPoint(middle, y)),
    );
  };
  const wanted = document.querySelectorAll(".dock button, .hint, .seat, .area .board");
  return [...wanted].filter(isHidden).map((it) => it.textContent || it.getAttribute("class"));
}

/** Gives every move on offer the words of a long one, which the dice seldom bring about. */
export function lengthenMoves() {
  for (const words of document.querySelectorAll(".move span")) {
    words.firstChild.nodeValue = "Move token 4 by 6, capturing Pixel";
  }
}
