// How each browser is started, and where it tells of errors in a page.

/**
 * @typedef {object} Engine
 * @property {(port: number) => string[]} driver the command of its WebDriver server
 * @property {(profile?: string) => object} capabilities
 * @property {RegExp} [error] matches a line of the driver's output that is an error in a page.
 *   WebKit prints none under automation, so there the page is listened to, once it has loaded.
 * @property {Record<string, string>} [env]
 */

const isRoot = process.getuid?.() === 0;

/** @type {Record<string, Engine>} */
export const ENGINES = {
  chromium: {
    driver: (port) => ["chromedriver", `--port=${port}`],
    capabilities: (profile) => ({
      "goog:loggingPrefs": { browser: "SEVERE" },
      "goog:chromeOptions": {
        args: [
          "--headless",
          "--disable-gpu",
          "--disable-background-networking",
          "--disable-component-update",
          "--hide-scrollbars",
          ...(isRoot ? ["--no-sandbox"] : []),
          ...(profile ? [`--user-data-dir=${profile}`] : []),
        ],
      },
    }),
    error: /^SEVERE /,
  },
  firefox: {
    driver: (port) => ["geckodriver", `--port=${port}`, `--websocket-port=${port + 1}`],
    capabilities: () => ({
      "moz:firefoxOptions": {
        args: ["-headless"],
        prefs: {
          "devtools.console.stdout.content": true,
          "browser.dom.window.dump.enabled": true,
          "network.manage-offline-status": false,
        },
      },
    }),
    // Firefox's own code complains too, of the missing internet, but never from a web address.
    error: /^JavaScript error: https?:|^console\.error: "page/,
  },
  webkit: {
    driver: (port) => ["WebKitWebDriver", `--port=${port}`],
    capabilities: () => ({
      "webkitgtk:browserOptions": {
        args: ["--automation", "--javascript-can-open-windows-automatically=true"],
      },
    }),

    env: { WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1" },
  },
};
