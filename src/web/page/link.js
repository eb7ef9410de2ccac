// The way to a session: a socket to the node that served this page, or the site's own worker.

/**
 * @typedef {object} Link
 * @property {(tag: string) => Promise<Words>} words in this language, or with none the browser's
 * @property {(receive: (reply: Reply) => void, lost: () => void) => void} connect
 * @property {() => void} reconnect begins afresh, and is told everything again
 * @property {(message: object) => void} send does nothing while the connection is down
 */

/** Filled in before anything is drawn. */
export const link = /** @type {Link} */ ({});

/** @param {object} message */
export function send(message) {
  link.send(message);
}
