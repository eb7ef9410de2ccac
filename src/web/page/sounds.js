// The game's sounds. Each is a few tones, so there is no file to fetch.

import { change, recall, remember } from "./state.js";

/** @typedef {[hertz: number, startsAt: number, lasts: number, shape: OscillatorType]} Tone */

const VOLUME = 0.12;

export const sound = { isMuted: recall("muted") === "true" };

/** @type {AudioContext | undefined} */
let audio;

/** Opening the sound device can stop a page for a good part of a second, which a tap should be spared. */
export function prepareSound() {
  if (!sound.isMuted) audio ??= new AudioContext();
}

/** Safari starts sound only inside a tap or a key press, so each of them calls this. */
export function allowSound() {
  prepareSound();
  if (audio?.state !== "running") audio?.resume().catch(() => {});
}

export function toggleMute() {
  change(sound, { isMuted: !sound.isMuted });
  remember("muted", String(sound.isMuted));
  allowSound();
}

/** Times are in seconds from now. @param {Tone[]} tones */
function play(tones) {
  // A context that is still asleep would save up every sound, and play them all when it wakes.
  if (sound.isMuted || audio?.state !== "running") return;
  for (const [frequency, startsAt, lasts, type] of tones) {
    const at = audio.currentTime + startsAt;
    const [tone, volume] = [new OscillatorNode(audio, { frequency, type }), new GainNode(audio)];
    volume.gain.setValueAtTime(VOLUME, at).exponentialRampToValueAtTime(0.001, at + lasts);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + lasts);
  }
}

/** @param {number[]} notes @param {number} gap @param {number} lasts @param {OscillatorType} shape @returns {Tone[]} */
function run(notes, gap, lasts, shape) {
  return notes.map((hertz, index) => [hertz, index * gap, lasts, shape]);
}

export function chime() {
  play(run([660, 880], 0.11, 0.35, "sine"));
}

/** @param {Act} act a beat that begins now */
export function accompany(act) {
  const seconds = act.ms / 1000;
  switch (act.act) {
    case "throw":
      return play(run([210, 150, 240, 170, 130], seconds / 6, 0.04, "square"));
    case "walk": {
      const steps = act.path.map((_, step) => 392 + 28 * step);
      return play(run(steps, seconds / steps.length, 0.07, "triangle"));
    }
    case "strike":
      return play(run([330, 247, 165, 110], 0.06, 0.14, "sawtooth"));
    case "arrive":
      return play(run([523, 659, 784], 0.08, 0.3, "sine"));
    case "cheer":
      return play(run([523, 659, 784, 1047, 784, 1047], 0.13, 0.5, "triangle"));
  }
}
