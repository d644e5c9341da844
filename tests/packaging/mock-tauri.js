// Runs in the page: Tauri's global API, answered by the web build's engine. It stores nothing until
// the page asks, so a test sees exactly what the page has made sure of.

import init, { Engine, version } from "./engine/baize_web.js";
import initSearches, { think } from "./engine/baize_web_search.js";
import { Fetched, localRecords } from "./records.js";

const bytesOf = async (name) => (await fetch(`engine/${name}_bg.wasm`)).arrayBuffer();
await init({ module_or_path: await bytesOf("baize_web") });
await initSearches({ module_or_path: await bytesOf("baize_web_search") });
const engine = new Engine(new Fetched(new Map(), true), localRecords, location.search);
if (!engine.hasHistory()) engine.readHistory(localRecords);

function flush() {
  engine.exchange(localRecords);
  engine.settle(true);
}

const HOST_COMMANDS = {
  suspend: () => engine.suspend(),
  flush,
  think: ({ job }) => JSON.parse(think(JSON.stringify(job))),
  stop_thinking: () => 0,
  show_cloth: ({ colour }) => void (phone.cloth = colour),
  word_menu: ({ language }) => void (phone.menuLanguage = language),
  "plugin:haptics|impact_feedback": ({ style }) => void phone.buzzes.push(style),
  "plugin:haptics|notification_feedback": ({ type }) => void phone.buzzes.push(type),
};

/** The system's side, for tests to use. */
const phone = (window.phone = {
  hasExited: false,
  bars: null,
  cloth: null,
  menuLanguage: null,
  buzzes: [],
  shared: [],
  pluginCommands: new Set(),
  pressBack: null,
  setHidden(hidden) {
    const states = { hidden, visibilityState: hidden ? "hidden" : "visible" };
    for (const [name, value] of Object.entries(states)) {
      Object.defineProperty(document, name, { value, configurable: true });
    }
    document.dispatchEvent(new Event("visibilitychange"));
  },
  clock: () => JSON.parse(engine.run('{"command":"view"}')).view.clock,
  hasUnsaved: () => engine.hasUnsaved(),
});

async function invoke(command, args) {
  await new Promise((resolve) => setTimeout(resolve));
  if (phone.hasExited) return new Promise(() => {});
  if (command.startsWith("plugin:")) phone.pluginCommands.add(command);
  if (command in HOST_COMMANDS) return HOST_COMMANDS[command](args);
  return JSON.parse(engine.run(JSON.stringify({ command, ...args })));
}

window.__TAURI__ = {
  core: { invoke },
  event: { listen: async () => {} },
  app: {
    getVersion: async () => version(),
    onBackButtonPress: async (listener) => void (phone.pressBack = listener),
    exit: async () => void (phone.hasExited = true),
  },
};

// What MainActivity.kt adds.
if (navigator.userAgent.includes("Android")) {
  window.androidActivity = {
    showCloth: (colour, isLight) => (phone.bars = { colour, isLight }),
    share: (text) => phone.shared.push(text),
  };
}
