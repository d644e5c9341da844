/**
 * Fetches and compiles a WebAssembly module.
 * @param {string} path From the app's folder.
 */
export async function compile(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`the engine could not be loaded (HTTP ${response.status})`);
  // Streaming is refused from a host that does not know WebAssembly's media type.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
