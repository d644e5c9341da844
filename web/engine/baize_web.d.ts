// The bindings that the build generates from web/src/lib.rs, declared here so that types can be
// checked without a build. tests/web/build.test.js fails if the two drift apart.

import type { Records } from "../page/storage";

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export class Engine {
  constructor(local: Records, database?: Records | null, query?: string | null);
  hasHistory(): boolean;
  readHistory(database?: Records | null): void;
  run(command: string): string;
  hasUnsaved(): boolean;
  exchange(database: Records): boolean;
  settle(isCommitted: boolean): boolean;
  leaveNote(): void;
  suspend(): void;
  free(): void;
  exportBackup(): string;
  checkBackup(text: string): string;
}

export function checkSize(bytes: number): string;
export function version(): string;
