// Programs that the harness starts, and ends again by their ids.

import { spawn } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";

const running = new Set();
process.on("exit", () => running.forEach((child) => child.kill("SIGKILL")));

/**
 * A child process with `log`, what it has printed; `ended`, its exit code or signal; and `closed`,
 * which waits for its own children too.
 */
export function start(command, args, options) {
  const child = spawn(command, args, { stdio: ["ignore", "pipe", "pipe"], ...options });
  running.add(child);
  child.log = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => (child.log += text));
  }
  child.ended = new Promise((resolve, reject) => {
    child.on("error", reject).on("exit", (code, signal) => {
      running.delete(child);
      resolve(code ?? signal);
    });
  });
  child.closed = new Promise((resolve) => child.on("close", resolve));
  return child;
}

export function end(child, signal = "SIGKILL") {
  child.kill(signal);
  return child.ended;
}

export const hasEnded = (child) => child.exitCode !== null || child.signalCode !== null;

/** A process and all that it started, with the processor time of each so far. */
export function family(root) {
  const all = readdirSync("/proc").flatMap((name) => (/^\d+$/.test(name) ? status(name) : []));
  const withChildren = (parent) => [
    parent,
    ...all.filter(({ parentPid }) => parentPid === parent.pid).flatMap(withChildren),
  ];
  return status(root).flatMap(withChildren);
}

const MS_PER_TICK = 10;

function status(pid) {
  try {
    const [, name, rest] = readFileSync(`/proc/${pid}/stat`, "utf8").match(/\((.*)\) (.*)/s);
    const fields = rest.split(" ").map(Number);
    const cpuMs = (fields[11] + fields[12]) * MS_PER_TICK;
    return [{ pid: Number(pid), parentPid: fields[1], name, cpuMs }];
  } catch {
    // It ended while the list was being read.
    return [];
  }
}
