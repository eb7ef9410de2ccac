// What the page asks of the device: a buzz, and a screen that stays on.

export function buzz() {
  // Before the first tap a browser refuses, and logs that as an error.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([60, 40, 60]);
}

/** @type {Promise<WakeLockSentinel | void> | undefined} */
let lock;

/**
 * A browser offers the lock only on `localhost` and over HTTPS, and takes it from a hidden tab.
 * @param {boolean} isWanted
 */
export function keepAwake(isWanted) {
  if (isWanted && !document.hidden) {
    // eslint-disable-next-line no-restricted-properties
    lock ??= navigator.wakeLock?.request("screen").catch(() => {});
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}
