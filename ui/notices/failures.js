// Tells the player of any failure that no one else has caught. It is about the last thing that they
// tried, so it goes when they try anything else, and comes back only if that fails too.

import { byId } from "../core/dom.js";
import { t } from "../text/index.js";
import { failure, isFailure, unexpected } from "../text/trouble.js";
import { notify, withdraw } from "./notify.js";

/** @import { NoticeOptions } from "./notify.js" */

export const forgetFailure = () => withdraw("failure");

export function reportFailures() {
  window.addEventListener("unhandledrejection", (event) => {
    const { reason } = event;
    if (!isFailure(reason)) return tell(unexpected(reason), offerReload());
    event.preventDefault();
    // A key for a button that is greyed out needs no comment.
    if (reason.kind === "unavailable") return;
    const act = event.reason.retry;
    tell(failure(reason), act && { label: t("trouble-retry"), act, name: "retry" });
  });
  /** @param {Event} event */
  const onAttempt = ({ target }) => {
    const control = target instanceof Element && target.closest("button, input");
    if (control && !control.closest("[data-topic=failure]")) forgetFailure();
  };
  document.addEventListener("click", onAttempt, { capture: true });
}

/** @type {(words: string, offer?: NoticeOptions["offer"]) => void} */
const tell = (words, offer) => notify(words, { topic: "failure", stays: true, offer });

/**
 * Some browsers never fetch a module again once it has failed. A reload cures that and much else,
 * and costs nothing unless the page is warning that it cannot save.
 */
function offerReload() {
  if (!byId("saving").hidden) return undefined;
  return { label: t("trouble-reload"), act: () => location.reload(), name: "reload" };
}
