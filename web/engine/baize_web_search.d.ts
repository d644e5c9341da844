// The bindings that the build generates from web/search/src/lib.rs. See baize_web.d.ts.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export function think(job: string): string;
