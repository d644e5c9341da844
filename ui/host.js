// The host in the installed app: Tauri commands, which src-tauri/src/commands.rs answers.

/** @import { Host } from "./host/contract" */

import { briefing } from "./host/briefing.js";
import { shareSheet } from "./host/share-sheet.js";

/**
 * The part of Tauri's global API that the capabilities allow.
 * @typedef {object} Tauri
 * @property {{ invoke(command: string, args?: object): Promise<any> }} core
 * @property {{ listen(event: string, listener: () => void): Promise<unknown> }} event
 * @property {{
 *   getVersion(): Promise<string>,
 *   onBackButtonPress(listener: () => void): Promise<unknown>,
 *   exit(code: number): Promise<void>,
 * }} app
 */

/**
 * What MainActivity.kt adds to the page.
 * @typedef {object} Activity
 * @property {(colour: string, isLight: boolean) => void} showCloth
 * @property {(text: string) => void} share
 */

/** @type {Record<"place" | "refuse" | "win", [command: string, args: object]>} */
const BUZZES = {
  place: ["plugin:haptics|impact_feedback", { style: "light" }],
  refuse: ["plugin:haptics|notification_feedback", { type: "warning" }],
  win: ["plugin:haptics|notification_feedback", { type: "success" }],
};

/** @returns {Promise<Host>} */
export async function connect() {
  const { app, core, event } = /** @type {Tauri} */ (Reflect.get(window, "__TAURI__"));
  const { invoke } = core;
  const invokeInTurn = oneAtATime(invoke);
  /** @type {Activity | undefined} */
  const android = Reflect.get(window, "androidActivity");
  // An iPad has nothing to buzz with.
  const canBuzz = /Android|iPhone/.test(navigator.userAgent);

  const { webApp, isLinux, isMac } = briefing;
  // WebKitGTK is slow to look up `system-ui`.
  if (isLinux) document.documentElement.style.fontFamily = "sans-serif";
  if (isMac) followLanguage((language) => invoke("word_menu", { language }));

  let searches = 0;
  /** @returns {Promise<number>} the ticket that the next search needs */
  const stopThinking = () => {
    searches += 1;
    return invokeInTurn("stop_thinking");
  };

  const suspend = async () => {
    await invokeInTurn("suspend");
    // Out of turn, so that no move waits for the disk.
    await invoke("flush");
  };

  return {
    version: briefing.version ?? (await app.getVersion()),
    platform: `app, ${navigator.userAgent}`,
    isBrowser: false,
    async run({ command, ...args }) {
      const ready = command === "pause" && briefing.paused;
      briefing.paused = null;
      return ready || invokeInTurn(command, args);
    },

    async think(job) {
      const ticket = stopThinking();
      const search = searches;
      const finding = await invoke("think", { job, ticket: await ticket });
      return search === searches ? finding : null;
    },
    stopThinking,

    exportBackup: (fileName) => invoke("export_backup", { fileName }),
    chooseBackup: () => invoke("choose_backup"),

    // Once after the first frame too, for whatever changed while the page was loading.
    async onChange(listener) {
      await event.listen("view-changed", listener);
      requestAnimationFrame(() => setTimeout(listener));
    },
    onBack(closeSomething) {
      if (!android) return;
      app.onBackButtonPress(() => {
        if (!closeSomething()) suspend().finally(() => app.exit(0));
      });
    },

    suspend,
    toggleFullScreen: () => invoke("toggle_full_screen"),
    showCloth(colour, isLight) {
      invokeInTurn("show_cloth", { colour });
      android?.showCloth(colour, isLight);
    },
    webApp: webApp ?? null,
    risk: null,
    share: android ? async (text) => android.share(text) : shareSheet(),
    // A tablet with no motor refuses, which is nothing to tell the player.
    buzz: canBuzz ? (kind) => void invoke(...BUZZES[kind]).catch(() => {}) : null,
    speak: isLinux ? (words) => invoke("speak", { words }) : null,
  };
}

/** @param {(tag: string) => unknown} listener Called now, and at each change of the page's language. */
function followLanguage(listener) {
  const root = document.documentElement;
  new MutationObserver(() => listener(root.lang)).observe(root, { attributeFilter: ["lang"] });
  listener(root.lang);
}

/**
 * Tauri sends each call as a request of its own, and requests may overtake one another.
 * @param {Tauri["core"]["invoke"]} invoke
 * @returns {Tauri["core"]["invoke"]}
 */
function oneAtATime(invoke) {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (command, args) => {
    const reply = last.then(() => invoke(command, args));
    last = reply.catch(() => {});
    return reply;
  };
}
