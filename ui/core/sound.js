// Soft sounds, synthesised on the spot. The game never waits for them, and plays on without them.

/** @import { State } from "./state.js" */

/** @typedef {"lift" | "place" | "flip" | "home" | "refuse" | "riffle" | "deal" | "suit" | "win"} Sound */
/** @typedef {{ audio: AudioContext, noise: AudioBuffer }} Device */
/** @typedef {{ device: Device | null, wasTried: boolean, restTimer: number }} Speaker */

/** A running audio device keeps the processor awake, so it rests after this much silence. */
const REST_MS = 3000;
const LULL_MS = 150;

/**
 * @param {State} state
 * @param {Sound} name
 * @param {number} [delayMs]
 */
export function sound(state, name, delayMs = 0) {
  const { speaker } = state;
  if (state.view.settings.muted || document.hidden) return;
  if (!speaker.wasTried) setTimeout(() => openAtRest(state), LULL_MS);
  speaker.wasTried = true;
  if (!speaker.device) return;
  const { audio } = speaker.device;
  if (audio.state !== "running") audio.resume().catch(() => {});
  SOUNDS[name](speaker.device, audio.currentTime + delayMs / 1000);
  clearTimeout(speaker.restTimer);
  speaker.restTimer = window.setTimeout(() => audio.suspend().catch(() => {}), delayMs + REST_MS);
}

/**
 * The sound's companion, for the hand.
 * @param {State} state
 * @param {"place" | "refuse" | "win"} kind
 */
export function buzz({ host, view }, kind) {
  if (!view.settings.noHaptics) host.buzz?.(kind);
}

/**
 * Opening the device can hold the page for a tenth of a second, so it waits until nothing moves.
 * @param {State} state
 */
function openAtRest(state) {
  if (state.busy || state.press?.drag) return void setTimeout(() => openAtRest(state), LULL_MS);
  try {
    const audio = new AudioContext();
    const noise = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
    noise.getChannelData(0).forEach((_, i, samples) => (samples[i] = Math.random() * 2 - 1));
    audio.suspend().catch(() => {});
    state.speaker.device = { audio, noise };
  } catch {
    // The game plays on in silence.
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
 * @param {Device} device
 * @param {number} at
 * @param {number} frequency
 * @param {number} seconds
 * @param {number} volume
 */
function brush({ audio, noise }, at, frequency, seconds, volume) {
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  source
    .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 0.8 }))
    .connect(envelope(audio, at, seconds, volume));
  source.start(at, Math.random() * 0.1, seconds);
}

/** @type {typeof brush} */
function tone({ audio }, at, frequency, seconds, volume) {
  const source = new OscillatorNode(audio, { frequency });
  source.connect(envelope(audio, at, seconds, volume));
  source.start(at);
  source.stop(at + seconds);
}

/**
 * @param {number} cards
 * @returns {(device: Device, at: number) => void}
 */
const riffle = (cards) => (device, at) => {
  for (let card = 0; card < cards; card++) brush(device, at + card * 0.042, 2400, 0.05, 0.1);
};

/** @type {Record<Sound, (device: Device, at: number) => void>} */
const SOUNDS = {
  lift: (device, at) => brush(device, at, 3200, 0.05, 0.06),
  flip: (device, at) => brush(device, at, 2400, 0.09, 0.16),
  place(device, at) {
    brush(device, at, 900, 0.09, 0.24);
    tone(device, at, 150, 0.07, 0.07);
  },
  home(device, at) {
    brush(device, at, 1300, 0.07, 0.16);
    tone(device, at, 784, 0.28, 0.03);
  },
  refuse: (device, at) => tone(device, at, 140, 0.13, 0.08),
  riffle: riffle(6),
  deal: riffle(12),
  suit: (device, at) =>
    [784, 1047].forEach((pitch, i) => tone(device, at + i * 0.1, pitch, 0.6, 0.05)),
  win: (device, at) =>
    [523, 659, 784, 1047, 1319].forEach((pitch, i) =>
      tone(device, at + i * 0.11, pitch, 1.1, 0.06),
    ),
};
