// Usage: node web/build/serve.js FOLDER PORT

import process from "node:process";

import { startServer } from "./server.js";
import { readFolder } from "./site.js";

const [folder, port] = process.argv.slice(2);
let site = readFolder(folder, "/");

/** @param {string} path */
function find(path) {
  // Every visit starts with one of these, and should see the latest build.
  if (path === "/index.html" || path === "/service-worker.js") site = readFolder(folder, "/");
  return site.get(path);
}

try {
  const server = await startServer(find, Number(port));
  console.log(`Baize is at http://localhost:${server.port}/ (Ctrl+C stops it)`);
} catch (error) {
  console.error(`Cannot serve on port ${port}: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
