import "fake-indexeddb/auto";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { write } from "../../editor/storage/database.ts";
import { DraftStore } from "../../editor/storage/drafts-store.ts";
import { decodeText, encodeText } from "../../src/formats/text.ts";

const KEY = "ember";
const local = new Map<string, string>();
const tabs: EventTarget[] = [];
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

async function deliverNews(...stores: DraftStore[]) {
  await Promise.all(stores.map((store) => store.settled()));
  for (const { from, data } of news.splice(0)) {
    for (const tab of tabs) if (tab !== from) tab.dispatchEvent(new MessageEvent("message", { data }));
  }
  await Promise.all(stores.map((store) => store.settled()));
}

async function wipe() {
  local.clear();
  tabs.length = news.length = 0;
  await write(async (writer) => (await writer.keys("")).forEach((key) => writer.delete(key)));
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

async function openTab() {
  const store = new DraftStore();
  await store.settled();
  return store;
}

function edit(store: DraftStore, texts: Record<string, string | undefined>) {
  const changes = Object.entries(texts).map(
    ([path, text]) => [path, text === undefined ? text : encodeText(text)] as const,
  );
  store.change(KEY, new Map(changes), "ember");
  return store.settled();
}

function textsOf(store: DraftStore) {
  return Object.fromEntries([...(store.find(KEY)?.files ?? [])].map(([path, bytes]) => [path, decodeText(bytes)]));
}

async function twoTabsOn(texts: Record<string, string>) {
  const first = await openTab();
  await edit(first, texts);
  return [first, await openTab()] as const;
}

function fillDisk() {
  return vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("", "QuotaExceededError");
  });
}

test("a file that is not edited keeps its very bytes", async () => {
  const odd = Uint8Array.of(0xff, 0xfe, 0x41, 0x00, 0x0d, 0x00, 0x0a, 0x00);
  const store = await openTab();
  store.change(KEY, new Map([["monsters/old.dat", odd]]), "ember");
  await edit(store, { "init.lua": "print(1)" });
  expect((await openTab()).find(KEY)?.files.get("monsters/old.dat")).toEqual(odd);
});

test("storing an edit does not look like another edit", async () => {
  const store = await openTab();
  const stored = edit(store, { "init.lua": "a" });
  const shown = store.find(KEY);
  expect(store.unsaved.value).toBe(true);
  await stored;
  expect(store.find(KEY)).toBe(shown);
  expect(store.unsaved.value).toBe(false);
  expect(local.size).toBe(0);
});

test("an edit that IndexedDB never got is there on the next visit", async () => {
  const [closing] = await twoTabsOn({ "init.lua": "old", "gone.lua": "x" });
  const disk = fillDisk();
  await edit(closing, { "init.lua": "néw", "gone.lua": undefined });
  disk.mockRestore();
  expect(textsOf(await openTab())).toEqual({ "init.lua": "néw" });
  expect(local.size).toBe(0);
});

test("a full disk is reported, the edit stays, and it is stored when there is room", async () => {
  const store = await openTab();
  const disk = fillDisk();
  await edit(store, { "init.lua": "kept" });
  expect(store.failure.value?.reason).toBe("full");
  expect(store.atRisk).toBe(true);
  expect(textsOf(store)).toEqual({ "init.lua": "kept" });

  disk.mockRestore();
  store.retry();
  await store.settled();
  local.clear();
  expect(store.failure.value).toBeUndefined();
  expect(textsOf(await openTab())).toEqual({ "init.lua": "kept" });
});

test("while the disk stays full, each visit has the last one's edits", async () => {
  const [first] = await twoTabsOn({ "init.lua": "0", "mod.json": "{}" });
  const disk = fillDisk();
  await edit(first, { "init.lua": "1" });
  const second = await openTab();
  expect(textsOf(second)).toEqual({ "init.lua": "1", "mod.json": "{}" });
  await edit(second, { "init.lua": "2" });
  disk.mockRestore();
  expect(textsOf(await openTab())).toEqual({ "init.lua": "2", "mod.json": "{}" });
});

test("a tab follows another's changes", async () => {
  const [left, right] = await twoTabsOn({ "a.lua": "a", "b.lua": "b" });
  await edit(left, { "a.lua": "A", "b.lua": undefined, "c.lua": "C" });
  await deliverNews(left, right);
  expect(textsOf(right)).toEqual({ "a.lua": "A", "c.lua": "C" });
});

test("two tabs that change different files both get their way", async () => {
  const [left, right] = await twoTabsOn({ "a.lua": "a", "b.lua": "b" });
  await edit(left, { "a.lua": "A" });
  await edit(right, { "b.lua": "B" });
  expect(textsOf(right)).toEqual({ "a.lua": "A", "b.lua": "B" });
  expect(right.clashes.value).toEqual([]);
});

test("when two tabs change one file, both versions are kept and both tabs are told", async () => {
  const [left, right] = await twoTabsOn({ "a.lua": "a" });
  await edit(left, { "a.lua": "left" });
  await edit(right, { "a.lua": "right" });
  await deliverNews(left, right);
  for (const tab of [left, right]) {
    expect(textsOf(tab)).toEqual({ "a.lua": "right", "conflicts/1/a.lua": "left" });
    expect(tab.clashes.value).toEqual([{ path: "a.lua", keptAt: "conflicts/1/a.lua" }]);
  }
});

test("a deletion does not take an edit that its tab has not seen", async () => {
  const [left, right] = await twoTabsOn({ "a.lua": "a", "b.lua": "b" });
  await edit(left, { "a.lua": "better" });
  await edit(right, { "a.lua": undefined });
  expect(textsOf(right)).toEqual({ "a.lua": "better", "b.lua": "b" });
});

test("editing a draft that another tab has just deleted brings all of it back", async () => {
  const [left, right] = await twoTabsOn({ "a.lua": "a", "b.lua": "b" });
  await edit(left, { "a.lua": undefined, "b.lua": undefined });
  expect(left.drafts.value).toEqual([]);
  await edit(right, { "a.lua": "A" });
  expect(textsOf(await openTab())).toEqual({ "a.lua": "A", "b.lua": "b" });
});

test("however two tabs interleave, a version is only ever replaced by a tab that showed it", async () => {
  const moves = fc.array(fc.tuple(fc.nat(1), fc.constantFrom("type", "type", "settle", "hear")), { maxLength: 14 });
  const property = fc.asyncProperty(moves, async (script) => {
    await wipe();
    const stores = await twoTabsOn({ "a.lua": "start" });
    const standing = new Set(["start"]);
    for (const [number, [side, move]] of script.entries()) {
      const store = stores[side];
      if (move === "settle") await store.settled();
      if (move === "hear") await deliverNews(...stores);
      if (move !== "type") continue;
      standing.delete(textsOf(store)["a.lua"]);
      standing.add(`version ${number}`);
      void edit(store, { "a.lua": `version ${number}` });
    }
    await deliverNews(...stores);
    expect(textsOf(stores[0])).toEqual(textsOf(stores[1]));
    expect(Object.values(textsOf(stores[0]))).toEqual(expect.arrayContaining([...standing]));
  });
  await fc.assert(property, { seed: 7, numRuns: 150 });
});
