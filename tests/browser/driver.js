// A small W3C WebDriver client: the one protocol that all three engines speak.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

import { ENGINES } from "./engines.js";

/** Reached only by a failure, even on a loaded machine. */
const DEADLINE_MS = Number(process.env.DEADLINE_MS ?? 90_000);
const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 740 };
export const TAB = "\uE004";
export const RIGHT = "\uE014";
export const ENTER = "\uE007";

/**
 * The first truthy answer of `probe`.
 * @template T @param {string} what @param {() => T | Promise<T>} probe
 */
export async function until(what, probe) {
  for (const deadline = Date.now() + DEADLINE_MS; Date.now() < deadline; await sleep(40)) {
    const answer = await probe();
    if (answer) return answer;
  }
  throw new Error(`gave up waiting for ${what}`);
}

/** @param {number} port @param {string} method @param {string} path @param {object} [body] */
async function request(port, method, path, body) {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, {
    method,
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok)
    throw Object.assign(new Error(`${path}: ${value.message}`), { code: value.error });
  return value;
}

/** Firefox's driver needs a second port. */
let nextPort = 4442;

export class Browser {
  /** @type {string[]} */
  #output = [];
  /** @type {Tab[]} */
  #tabs = [];
  #session = "";
  #current = "";
  #first = "";
  #driver;
  #port = (nextPort += 2);
  version = "";
  /** Where Chromium speaks the DevTools protocol. */
  inspector = "";

  /**
   * @param {string} name @param {string} [profile] a folder, for one that is to be started twice
   * @param {string} [host] another host of the test's network to run on
   */
  constructor(name, profile, host) {
    this.place = host ? ["ip", "netns", "exec", host] : [];
    this.profile = profile;
    this.name = name;
    this.engine = ENGINES[name];
    if (!this.engine) throw new Error(`${name} is not one of ${Object.keys(ENGINES).join(", ")}`);
  }

  async start() {
    const [program, ...args] = [...this.place, ...this.engine.driver(this.#port)];
    this.#driver = spawn(program, args, {
      env: { ...process.env, ...this.engine.env },
      detached: true,
    });
    for (const input of [this.#driver.stdout, this.#driver.stderr]) {
      createInterface({ input }).on("line", (line) => this.#output.push(line));
    }
    if (this.place.length) this.#bridge();
    await until(program, () => request(this.#port, "GET", "/status").catch(() => false));
    const alwaysMatch = { acceptInsecureCerts: true, ...this.engine.capabilities(this.profile) };
    const { sessionId, capabilities } = await request(this.#port, "POST", "/session", {
      capabilities: { alwaysMatch },
    });
    [this.#session, this.version] = [`/session/${sessionId}`, capabilities.browserVersion];
    this.inspector = capabilities["goog:chromeOptions"]?.debuggerAddress;
    this.#first = this.#current = await request(this.#port, "GET", `${this.#session}/window`);
    return this;
  }

  #bridge() {
    const socket = join(tmpdir(), `driver-${this.#port}`);
    const bridge = ["node", "tests/browser/bridge.js"];
    const ends = [
      [...bridge, this.#port, socket],
      [...this.place, ...bridge, socket, this.#port],
    ];
    for (const [program, ...args] of ends) {
      const { stdin } = spawn(program, args);
      this.#driver.on("exit", () => stdin.end());
    }
  }

  async stop() {
    await request(this.#port, "DELETE", this.#session).finally(() => this.#driver.kill());
  }

  /** Ends the browser as a flat battery would. The driver leads its process group. */
  async kill() {
    this.isKilled = true;
    process.kill(-this.#driver.pid, "SIGKILL");
    await once(this.#driver, "exit");
  }

  /** @param {string} handle of a window @param {string} method @param {string} path @param {object} [body] */
  async command(handle, method, path, body) {
    if (handle !== this.#current)
      await request(this.#port, "POST", `${this.#session}/window`, { handle });
    this.#current = handle;
    return request(this.#port, method, this.#session + path, body);
  }

  /** A new window whose page has this size. @param {string} url */
  async open(url, size = DESKTOP) {
    const handles = () => this.command(this.#first, "GET", "/window/handles");
    const before = await handles();
    // Only a pop-up, with no toolbar, goes as narrow as a phone.
    const pop = ({ width, height }) =>
      void open("about:blank", "", `popup,width=${width},height=${height}`);
    await new Tab(this, this.#first).run(pop, size);
    const handle = await until("a window", async () =>
      (await handles()).find((handle) => !before.includes(handle)),
    );
    const tab = new Tab(this, handle);
    this.#tabs.push(tab);
    await tab.resize(size);
    await tab.load(url);
    return tab;
  }

  /** What each window says, to explain a failure. */
  async describe() {
    const texts = [];
    for (const tab of this.#tabs) texts.push(await tab.text("body"));
    return texts.join("\n");
  }

  /** @param {Tab} tab */
  async close(tab) {
    this.#tabs = this.#tabs.filter((other) => other !== tab);
    await this.command(tab.handle, "DELETE", "/window");
  }

  /** Closes every window that `open` made, and forgets their errors. */
  async closeAll() {
    for (const { handle } of this.#tabs.splice(0)) await this.command(handle, "DELETE", "/window");
    await this.takeErrors();
  }

  /** The errors that pages have logged or thrown since the last call. */
  async takeErrors() {
    if (this.name === "chromium") {
      const log = await this.command(this.#first, "POST", "/se/log", { type: "browser" });
      this.#output.push(...log.map(({ level, message }) => `${level} ${message}`));
    }
    const errors = this.#output.splice(0).filter((line) => this.engine.error?.test(line));
    for (const tab of this.#tabs) errors.push(...(await tab.takeErrors()));
    return errors;
  }
}

/** Runs in the page. @param {string[]} earlier the errors from before a reload */
function listenForErrors(earlier) {
  const errors = (window.errors = earlier);
  const note = (event) =>
    errors.push(`${event.type}: ${event.message ?? event.reason ?? event.blockedURI}`);
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(type, note, true);
  console.error = (...words) => errors.push(words.join(" "));
}

export class Tab {
  #text = 100;

  /** @param {Browser} browser @param {string} handle */
  constructor(browser, handle) {
    this.browser = browser;
    this.handle = handle;
  }

  /** @param {string} path */
  post(path, body = {}) {
    return this.browser.command(this.handle, "POST", path, body);
  }

  /** @param {string} [url] none to reload */
  async load(url) {
    const earlier = await this.takeErrors();
    await (url ? this.post("/url", { url }) : this.post("/refresh"));
    await this.run(listenForErrors, earlier);
  }

  /** Puts the window out of sight, or back. @param {boolean} isHidden */
  async setHidden(isHidden) {
    await (isHidden ? this.post("/window/minimize") : this.post("/window/rect", PHONE));
    await until("the window", () => this.run((wanted) => document.hidden === wanted, isHidden));
  }

  /** Chromium alone. @param {string} cmd of the DevTools protocol */
  devtools(cmd, params = {}) {
    return this.post("/goog/cdp/execute", { cmd, params });
  }

  /** Chromium alone. @param {Function} code runs before the scripts of each page from now on */
  beforeEachLoad(code) {
    return this.devtools("Page.addScriptToEvaluateOnNewDocument", { source: `(${code})()` });
  }

  /** @returns {Promise<string[]>} */
  takeErrors() {
    return this.run(() => window.errors?.splice(0) ?? []);
  }

  /** Calls a function in the page. @param {Function} code @param {...unknown} args */
  run(code, ...args) {
    return this.post("/execute/sync", { script: `return (${code})(...arguments)`, args });
  }

  /** @param {{ width: number, height: number, text?: number }} size of the page, not of the window, and in Chromium of its text, in percent */
  async resize({ width, height, text = 100 }, deviceScaleFactor = 1) {
    if (this.browser.name === "chromium") {
      // A new size of text takes effect with the next change of the window, unless that is a phone's.
      if (text !== this.#text)
        await this.devtools("Page.setFontSizes", { fontSizes: { standard: (16 * text) / 100 } });
      this.#text = text;
      // It can also act as a phone does, and as a sharper screen.
      const params = { width, height, deviceScaleFactor, mobile: width < 500 && text === 100 };
      return this.devtools("Emulation.setDeviceMetricsOverride", params);
    }
    const frame = await this.run(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
    await this.post("/window/rect", { width: width + frame[0], height: height + frame[1] });
  }

  /** Waits for the element that matches, and whose text or label holds `text`. @param {string} selector */
  find(selector, text = "") {
    // While a change is on its way to the node, what is found could move before it is clicked.
    const look = (selector, text) =>
      !document.querySelector("[aria-busy=true]") &&
      [...(document.querySelector("dialog") ?? document).querySelectorAll(selector)].find(
        (element) => `${element.textContent} ${element.getAttribute("aria-label")}`.includes(text),
      );
    // Firefox refuses to hand over an element that the page has replaced since it was found.
    const replaced = (error) => {
      if (error.code !== "stale element reference") throw error;
    };
    return until(`${selector} with "${text}"`, () =>
      this.run(look, selector, text).catch(replaced),
    );
  }

  /** The text of every match, a line each. @param {string} selector */
  text(selector) {
    const read = (selector) =>
      [...document.querySelectorAll(selector)].map((element) => element.textContent).join("\n");
    return this.run(read, selector);
  }

  /** Moves the mouse to `x` pixels right of an element's centre, and does `then`. @param {object} origin @param {object[]} then */
  async point(origin, then, x = 0) {
    await this.run((element) => element.scrollIntoView({ block: "center" }), origin);
    const actions = [{ type: "pointerMove", origin, x, y: 0, duration: 0 }, ...then];
    await this.post("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** @param {string} text */
  async click(text, selector = "button:enabled, label, summary") {
    await this.point(await this.find(selector, text), CLICK);
  }

  /** Replaces what a field holds. @param {string} selector @param {string} text */
  async fill(selector, text) {
    await this.run((field) => (field.focus(), field.select()), await this.find(selector));
    await this.press(text);
  }

  /** Picks an option of the list that has this label. @param {string} label @param {string} value */
  async select(label, value) {
    const pick = (list, value) => Object.assign(list, { value }).dispatchEvent(new Event("change"));
    await this.run(pick, await this.find("select", label), value);
  }

  /** Types at whatever has the focus. @param {string} keys */
  press(keys) {
    const actions = [...keys].flatMap((value) =>
      ["keyDown", "keyUp"].map((type) => ({ type, value })),
    );
    return this.post("/actions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  /** A PNG, in base 64. */
  screenshot() {
    return this.browser.command(this.handle, "GET", "/screenshot");
  }

  /** What axe-core finds serious or critical, a line each. @param {string} [rule] the only one to try */
  async barriers(rule) {
    if (!(await this.run(() => "axe" in window))) {
      await this.post("/execute/sync", { script: await readFile(AXE, "utf8"), args: [] });
    }
    const script = `const [only, done] = arguments;
      const told = (violation) => violation.nodes.map((node) => violation.id + ": " + node.html + node.failureSummary);
      const isGrave = (violation) => ["serious", "critical"].includes(violation.impact);
      window.axe.run({ resultTypes: ["violations"], preload: false, ...only })
        .then(({ violations }) => done(violations.filter(isGrave).flatMap(told)), (error) => done(["" + error]));`;
    return this.post("/execute/async", { script, args: [rule ? { runOnly: [rule] } : {}] });
  }
}

export const CLICK = [
  { type: "pointerDown", button: 0 },
  { type: "pointerUp", button: 0 },
];
