import "fake-indexeddb/auto";
import { createStore, entries, setMany } from "idb-keyval";
import assert from "node:assert/strict";

/** All that a browser keeps for the app. It is read and written here without any of the app's code. */
interface Dump {
  readonly indexedDB: [key: string, value: unknown][];
  readonly localStorage: [key: string, value: string][];
}

const store = () => createStore("tallow", "entries");

/** Gives Node an empty IndexedDB and localStorage. */
export function openBrowserStorage(): Map<string, string> {
  const items = new Map<string, string>();
  const localStorage = {
    get length() {
      return items.size;
    },
    key: (index: number) => [...items.keys()][index] ?? null,
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => items.set(key, value),
    removeItem: (key: string) => items.delete(key),
  };
  const page = { navigator: {}, reportError: assert.ifError, addEventListener: () => undefined };
  const globals = { localStorage, indexedDB: new IDBFactory(), ...page };
  for (const [name, value] of Object.entries(globals)) {
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
  return items;
}

export async function dumpStorage(local: ReadonlyMap<string, string>): Promise<string> {
  const dump: Dump = { indexedDB: await entries<string>(store()), localStorage: [...local] };
  const asText = (_: string, value: unknown) =>
    value instanceof Uint8Array ? { $bytes: Buffer.from(value).toString("base64") } : value;
  return `${JSON.stringify(dump, asText, 1)}\n`;
}

export async function restoreStorage(text: string): Promise<void> {
  const asBytes = (_: string, value: { $bytes?: string } | null) =>
    value?.$bytes === undefined ? value : new Uint8Array(Buffer.from(value.$bytes, "base64"));
  const dump = JSON.parse(text, asBytes) as Dump;
  const local = openBrowserStorage();
  for (const [key, value] of dump.localStorage) local.set(key, value);
  await setMany(dump.indexedDB, store());
}
