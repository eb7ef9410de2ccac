// What the page asks of the device: a chime, and a screen that stays on.

/** @type {AudioContext | undefined} */
let audio;

/** Safari starts sound only inside a tap or a key press, so each of them calls this. */
export function allowSound() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

export function ring() {
  // A context that is still asleep would save up every chime, and play them all when it wakes.
  if (audio?.state !== "running") return;
  navigator.vibrate?.(60);
  for (const [index, frequency] of [660, 880].entries()) {
    const at = audio.currentTime + index * 0.11;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.12, at).exponentialRampToValueAtTime(0.001, at + 0.35);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.35);
  }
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
