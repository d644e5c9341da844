// What src-tauri/src/page.rs adds to the installed app's page, so that the first table waits for no reply.

/** @import { Response } from "../generated/engine" */

/**
 * @typedef {object} Briefing
 * @property {string} [version]
 * @property {string | null} [webApp]
 * @property {boolean} [isLinux]
 * @property {boolean} [isMac]
 * @property {Response | null} [paused] The response to the `pause` that the page starts with.
 */

/** @type {Briefing} */
export const briefing = JSON.parse(document.getElementById("briefing")?.textContent ?? "{}");
