// The ui's line to the engine: one queue, so that input is honoured in the order it was given.

import { whileBusy } from "./busy.js";

/** @import { Answer, Command, Failure, Reply, View } from "./engine" */
/** @import { Host } from "./host-contract" */

/** @type {Host} */
export let host;

/**
 * The latest view.
 * @type {View}
 */
export let view;

/** @type {((reply: Reply, before: View | undefined) => void)[]} */
const listeners = [];
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {Host} connected */
export function useHost(connected) {
  host = connected;
}

/** @param {(reply: Reply, before: View | undefined) => void} listener */
export function onReply(listener) {
  listeners.push(listener);
}

/**
 * Runs a task when all earlier input is done, so that it sees the view that input left.
 * @template T
 * @param {() => T | Promise<T>} task
 * @returns {Promise<T>}
 */
export function inTurn(task) {
  const done = whileBusy(queue.then(task));
  queue = done.catch(() => {});
  return done;
}

/** @param {Reply} reply */
export function publish(reply) {
  const before = view;
  view = reply.view;
  for (const listener of listeners) listener(reply, before);
  return reply;
}

/**
 * Runs a command at once, for a task that already has its turn.
 * @param {Command} command
 */
export const send = async (command) => publish(await host.run(command));

/**
 * Runs a command in its turn. A failure that nobody catches is shown by chrome/messages.js.
 * @param {Command} command
 */
export const run = (command) => inTurn(() => send(command));

/**
 * Runs a command that has one kind of answer, and returns that.
 * @template {Answer["kind"]} Kind
 * @param {Command} command
 * @param {Kind} kind
 */
export async function query(command, kind) {
  const { answer } = await run(command);
  if (answer?.kind !== kind) throw new Error(`${command.command} gave no ${kind}`);
  return /** @type {Extract<Answer, { kind: Kind }>} */ (answer);
}

/**
 * @param {unknown} thrown
 * @returns {thrown is Failure}
 */
export const isFailure = (thrown) => thrown instanceof Object && "kind" in thrown;
