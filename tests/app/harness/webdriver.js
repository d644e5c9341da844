// The few WebDriver calls that the tests need, on a web view that is already running.

import { once } from "node:events";
import { createServer } from "node:net";

import { PATIENCE_MS, until } from "../../web/until.js";
import { end, start } from "./processes.js";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class WebDriver {
  /** `target` is the address that the app was given as WEBKIT_INSPECTOR_SERVER. */
  static async attach(target, env) {
    const port = await freePort();
    const server = start("WebKitWebDriver", [`--port=${port}`, `--target=${target}`], { env });
    const driver = Object.assign(new WebDriver(), { server, url: `http://127.0.0.1:${port}` });
    await until(() => driver.call("GET", "status").then(({ ready }) => ready, String));
    const capabilities = { alwaysMatch: { timeouts: { script: PATIENCE_MS } } };
    const { sessionId } = await driver.call("POST", "session", { capabilities });
    driver.url += `/session/${sessionId}`;
    return driver;
  }

  async call(method, path, body) {
    const response = await fetch(`${this.url}/${path}`, {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(2 * PATIENCE_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  /** Runs a function in the page, and gives its result, awaited. */
  evaluate(action, ...args) {
    return this.call("POST", "execute/sync", { script: `return (${action})(...arguments)`, args });
  }

  /** Presses the mouse at the first point, moves it through the rest, and lets go. */
  stroke(...points) {
    const [first, ...rest] = points.map(({ x, y }) => ({
      type: "pointerMove",
      duration: 0,
      x: Math.round(x),
      y: Math.round(y),
    }));
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const mouse = { type: "pointer", id: "mouse", actions: [first, down, ...rest, up] };
    return this.call("POST", "actions", { actions: [mouse] });
  }

  async screenshot() {
    return Buffer.from(await this.call("GET", "screenshot"), "base64");
  }

  stop() {
    return end(this.server);
  }
}
