// What the ui needs from whatever runs it. `host.js` provides it under Tauri, and the web build
// replaces that one file. Both export `connect(): Promise<Host>`.

import type { Finding, Job, Request, Response } from "../generated/engine";

export interface Host {
  /** The app's version, for About. */
  version: string;
  /** For a bug report: the installed app or the web app, and the user agent. */
  platform: string;
  /** Whether the page is in a real browser, whose keys are the player's own. */
  isBrowser: boolean;

  /** Runs a request. Rejects with a `Failure`. Responses come in the order of the calls. */
  run(request: Request): Promise<Response>;

  /** Runs a search off the ui thread, ending any earlier one. `null` if it was itself ended. */
  think(job: Job): Promise<Finding | null>;
  stopThinking(): void;

  /** Saves a backup through the platform's dialog. `false` if the player cancelled. */
  exportBackup(fileName: string): Promise<boolean>;
  /** Has the player choose a backup, and checks it. `null` if they cancelled. */
  chooseBackup(): Promise<Response | null>;

  /**
   * Calls back when the view changed with no request from this page: another tab moved, a second
   * launch named a deal, saving failed or resumed, or the host paused a hidden game.
   */
  onChange(listener: () => void): void;
  /** Android's Back. The listener returns whether it closed something; if not, the app leaves. */
  onBack(listener: () => boolean): void;

  /** Stops the clock and stores everything now. The ui calls it when the page is hidden. */
  suspend(): Promise<void>;

  toggleFullScreen(): void;
  /** Tells the platform the cloth's colour, for the window and the system bars around the page. */
  showCloth(colour: string, isLight: boolean): void;
  /** The web app's address, where that is known. Links are made from it. */
  webApp: string | null;
  /**
   * Where the platform may erase the games, or an install has left them behind: whether to tell the
   * player so now. The host first asks for protection, and answers only once in a while.
   */
  risk: ((moment: "launch" | "win") => Promise<"mayBeErased" | "leftBehind" | null>) | null;
  /** Offers text to the system's share sheet, where there is one. Cancelling it is no error. */
  share: ((text: string) => Promise<unknown>) | null;
  /** A light touch in the hand, on a phone. */
  buzz: ((kind: "place" | "refuse" | "win") => void) | null;
  /** Has a screen reader say something, where it would not read a live region. */
  speak: ((words: string) => unknown) | null;
}
