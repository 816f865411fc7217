// Browser tabs for the tests of drafts: real stores over one fake IndexedDB and one localStorage.
import "fake-indexeddb/auto";
import { afterEach, beforeEach, expect, vi } from "vitest";
import { Database } from "../../editor/storage/database.ts";
import { listBin, readBinFiles } from "../../editor/storage/drafts-bin.ts";
import { listVersions, readVersion } from "../../editor/storage/drafts-history.ts";
import { DraftStore } from "../../editor/project/drafts/drafts-store.ts";
import { decodeText, encodeText } from "../../src/formats/text/text.ts";

export const database = new Database("tallow");
export const KEY = "ember";
export const local = new Map<string, string>();
const tabs: EventTarget[] = [];
const channels = new WeakMap<DraftStore, EventTarget>();
const news: { from: EventTarget; data: unknown }[] = [];

/** Holds news back until a test delivers it, so that the test decides what each tab has heard. */
class SlowChannel extends EventTarget {
  constructor() {
    super();
    tabs.push(this);
  }

  postMessage(data: unknown) {
    news.push({ from: this, data });
  }
}

export async function deliverNews(...stores: DraftStore[]) {
  await Promise.all(stores.map((store) => store.settled()));
  for (const { from, data } of news.splice(0)) {
    for (const tab of tabs) if (tab !== from) tab.dispatchEvent(new MessageEvent("message", { data }));
  }
  await Promise.all(stores.map((store) => store.settled()));
}

export async function wipe() {
  local.clear();
  tabs.length = news.length = 0;
  await database.write(async (writer) => (await writer.keys("")).forEach((key) => writer.delete(key)));
}

beforeEach(async () => {
  vi.stubGlobal("BroadcastChannel", SlowChannel);
  vi.stubGlobal("reportError", (error: unknown) => expect.unreachable(String(error)));
  vi.stubGlobal("localStorage", {
    get length() {
      return local.size;
    },
    key: (index: number) => [...local.keys()][index] ?? null,
    getItem: (key: string) => local.get(key) ?? null,
    setItem: (key: string, value: string) => local.set(key, value),
    removeItem: (key: string) => local.delete(key),
  });
  await wipe();
});

afterEach(() => vi.restoreAllMocks());

export async function openTab() {
  const store = new DraftStore(database);
  channels.set(store, tabs.at(-1)!);
  await store.settled();
  return store;
}

export async function closeTab(store: DraftStore) {
  await store.settled();
  tabs.splice(tabs.indexOf(channels.get(store)!), 1);
}

export function edit(store: DraftStore, texts: Record<string, string | undefined>) {
  const changes = Object.entries(texts).map(
    ([path, text]) => [path, text === undefined ? text : encodeText(text)] as const,
  );
  store.change(KEY, new Map(changes), "ember");
  return store.settled();
}

export function textsOf(store: DraftStore) {
  return Object.fromEntries([...(store.find(KEY)?.files ?? [])].map(([path, bytes]) => [path, decodeText(bytes)]));
}

export async function twoTabsOn(texts: Record<string, string>) {
  const first = await openTab();
  await edit(first, texts);
  return [first, await openTab()] as const;
}

export function fillDisk(isRefused = (_key: string) => true) {
  const { put } = IDBObjectStore.prototype as { put: (...parts: unknown[]) => IDBRequest };
  return vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (this: IDBObjectStore, value, key) {
    if (isRefused(key as string)) throw new DOMException("", "QuotaExceededError");
    return put.call(this, value, key);
  });
}

/** Every text in the history and in the bin, newest first. */
export async function held() {
  const found = await database.read(async (reader) => {
    const versions = await Promise.all((await listVersions(reader)).map((version) => readVersion(reader, version)));
    const entries = await Promise.all((await listBin(reader)).map(({ id }) => readBinFiles(reader, id)));
    return {
      history: versions.map((bytes) => decodeText(bytes!)).reverse(),
      bin: entries.flatMap((files) => [...files.values()].map(({ bytes }) => decodeText(bytes))),
    };
  });
  if (!found.ok) throw new Error(found.message);
  return found.value;
}
