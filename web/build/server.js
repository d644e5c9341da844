// A plain static host on the loopback address, for playing locally and for the tests.

import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";

/** @type {Record<string, string>} */
export const MEDIA_TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * @param {(path: string) => Buffer | undefined} find Gives the file at a path such as `/index.html`.
 * @param {number} [port] Any free one by default.
 */
export async function startServer(find, port = 0) {
  const server = createServer((request, response) => {
    const path = (request.url ?? "/").split("?")[0].replace(/\/$/, "/index.html");
    const file = find(path);
    if (!file) return void response.writeHead(404).end("Not found");
    const type = MEDIA_TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-cache" }).end(file);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    port: /** @type {import("node:net").AddressInfo} */ (server.address()).port,
    async stop() {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
