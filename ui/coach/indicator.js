// The live indicator: the Coach button wears the verdict on the position.

import { iconSvg } from "../chrome/icons.js";
import { byId, setAttribute, setText } from "../dom.js";
import { onReply, view } from "../session.js";
import { coach as words } from "../text/coach.js";
import { consult, whenFree } from "./search.js";

/** Most verdicts come sooner than this, so the last one stays up and the button does not flicker. */
const PATIENCE_MS = 400;
const ICONS = /** @type {const} */ ({
  winnable: "tick",
  lost: "close",
  unknown: "question",
  thinking: "coach",
});

const button = byId("coach-button");
/** The position that the coach has been asked about. */
let glancedAt = -1;
let timer = 0;

/** @param {keyof typeof ICONS} state */
function wear(state) {
  clearTimeout(timer);
  const verdict = state === "thinking" ? undefined : state;
  if (button.dataset.verdict === verdict) return;
  const [picture, label] = button.children;
  picture.innerHTML = iconSvg(ICONS[state]);
  setText(label, words.glance[state]);
  setAttribute(button, "data-verdict", verdict);
  setAttribute(button, "aria-label", verdict && words.glanceLabel(words.glance[state]));
}

async function update() {
  if (!view.settings.liveCoach || view.win) {
    glancedAt = -1;
    return wear("thinking");
  }
  if (view.verdict) return wear(view.verdict);
  if (glancedAt === view.position) return;
  clearTimeout(timer);
  timer = window.setTimeout(() => wear("thinking"), PATIENCE_MS);
  const position = (glancedAt = view.position);
  const isWanted = () => glancedAt === position && view.position === position && !view.verdict;
  // The player's own questions come first, and may cut a glance short.
  while (await whenFree().then(isWanted)) {
    const says = await consult("glance");
    if (says?.kind === "unknown" && isWanted()) wear("unknown");
    if (says) return;
  }
}

onReply(update);
update();
