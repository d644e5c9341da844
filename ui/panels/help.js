import { loadStyles } from "../dom.js";
import { helpContent } from "../help/index.js";
import { host, view } from "../session.js";
import { menu } from "../text/panels.js";

/** @import { Page } from "../chrome/panel.js" */

/**
 * @param {string} [topic] By default, the rules of the game on the table.
 * @returns {Promise<Page>}
 */
export async function page(topic) {
  await loadStyles("help");
  const content = helpContent({ game: view.deal.game, topic, version: host.version });
  return { title: menu.help[0], width: "wide", body: [content] };
}
