// Keeps two tabs from one game. The browser frees a lock when its tab closes or crashes.

/** A tab that is being reloaded lets go a moment after the new one has started. */
const PATIENCE_MS = 2000;

/** The way to let go of each. @type {Map<string, () => void>} */
const held = new Map();

export const areOffered = () => "locks" in navigator;

/** @param {string} name */
export const isHeld = (name) => held.has(name);

/** @param {string} name @returns {Promise<boolean>} false if another tab has it */
export function take(name) {
  return new Promise((answer) => {
    const hold = () =>
      new Promise((release) => {
        held.set(name, () => release(null));
        answer(true);
      });
    const signal = AbortSignal.timeout(PATIENCE_MS);
    navigator.locks.request(`fairroll ${name}`, { signal }, hold).catch(() => answer(false));
  });
}

/** @param {Set<string>} kept */
export function releaseAllBut(kept) {
  for (const [name, release] of held) {
    if (kept.has(name)) continue;
    held.delete(name);
    release();
  }
}
