// Soft sounds, synthesised on the spot. The game never waits for them, and plays on without them.

import { isBusy } from "./busy.js";
import { view } from "./session.js";

/** @typedef {"lift" | "place" | "flip" | "home" | "refuse" | "riffle" | "deal" | "win"} Sound */

/** A running audio device keeps the processor awake, so it rests after this much silence. */
const REST_MS = 3000;
const LULL_MS = 150;

/** @type {AudioContext | null} */
let context = null;
/** @type {AudioBuffer} */
let noise;
let wasTried = false;
let restTimer = 0;

/**
 * @param {Sound} name
 * @param {number} [delayMs]
 */
export function sound(name, delayMs = 0) {
  if (view.settings.muted || document.hidden) return;
  if (!wasTried) setTimeout(openAtRest, LULL_MS);
  wasTried = true;
  if (!context) return;
  const audio = context;
  if (audio.state !== "running") audio.resume().catch(() => {});
  SOUNDS[name](audio, audio.currentTime + delayMs / 1000);
  clearTimeout(restTimer);
  restTimer = window.setTimeout(() => audio.suspend().catch(() => {}), delayMs + REST_MS);
}

/** Opening the device can hold the page for a tenth of a second, so it waits until nothing moves. */
function openAtRest() {
  if (isBusy() || document.querySelector(".is-dragged"))
    return void setTimeout(openAtRest, LULL_MS);
  try {
    context = new AudioContext();
    noise = context.createBuffer(1, context.sampleRate / 4, context.sampleRate);
    noise.getChannelData(0).forEach((_, i, samples) => (samples[i] = Math.random() * 2 - 1));
    context.suspend().catch(() => {});
  } catch {
    context = null;
  }
}

/**
 * A quick rise and a long fall, into the speakers.
 * @param {AudioContext} audio
 * @param {number} at
 * @param {number} seconds
 * @param {number} volume
 */
function envelope(audio, at, seconds, volume) {
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(0, at);
  gain.gain.linearRampToValueAtTime(volume, at + 0.006);
  gain.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
  gain.connect(audio.destination);
  return gain;
}

/**
 * Card on cloth: a puff of filtered noise.
 * @param {AudioContext} audio
 * @param {number} at
 * @param {number} frequency
 * @param {number} seconds
 * @param {number} volume
 */
function brush(audio, at, frequency, seconds, volume) {
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  source
    .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 0.8 }))
    .connect(envelope(audio, at, seconds, volume));
  source.start(at, Math.random() * 0.1, seconds);
}

/** @type {typeof brush} */
function tone(audio, at, frequency, seconds, volume) {
  const source = new OscillatorNode(audio, { frequency });
  source.connect(envelope(audio, at, seconds, volume));
  source.start(at);
  source.stop(at + seconds);
}

/**
 * @param {number} cards
 * @returns {(audio: AudioContext, at: number) => void}
 */
const riffle = (cards) => (audio, at) => {
  for (let card = 0; card < cards; card++) brush(audio, at + card * 0.042, 2400, 0.05, 0.1);
};

/** @type {Record<Sound, (audio: AudioContext, at: number) => void>} */
const SOUNDS = {
  lift: (audio, at) => brush(audio, at, 3200, 0.05, 0.06),
  flip: (audio, at) => brush(audio, at, 2400, 0.09, 0.16),
  place(audio, at) {
    brush(audio, at, 900, 0.09, 0.24);
    tone(audio, at, 150, 0.07, 0.07);
  },
  home(audio, at) {
    brush(audio, at, 1300, 0.07, 0.16);
    tone(audio, at, 784, 0.28, 0.03);
  },
  refuse: (audio, at) => tone(audio, at, 140, 0.13, 0.08),
  riffle: riffle(6),
  deal: riffle(12),
  win: (audio, at) =>
    [523, 659, 784, 1047, 1319].forEach((pitch, i) => tone(audio, at + i * 0.11, pitch, 1.1, 0.06)),
};
