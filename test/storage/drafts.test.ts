import fc from "fast-check";
import { expect, test } from "vitest";
import { deliverNews, edit, fillDisk, held, KEY, local, openTab, textsOf, twoTabsOn, wipe } from "./tabs.ts";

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
  expect(right.incidents.value).toEqual([]);
});

test("when two tabs change one file, both versions are kept and both tabs are told", async () => {
  const [left, right] = await twoTabsOn({ "a.lua": "a" });
  await edit(left, { "a.lua": "left" });
  await edit(right, { "a.lua": "right" });
  await deliverNews(left, right);
  for (const tab of [left, right]) {
    expect(textsOf(tab)).toEqual({ "a.lua": "right", "conflicts/1/a.lua": "left" });
    expect(tab.incidents.value).toEqual([{ type: "clash", path: "a.lua", keptAt: "conflicts/1/a.lua" }]);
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
  expect(left.all.value).toEqual([]);
  await edit(right, { "a.lua": "A" });
  expect(textsOf(await openTab())).toEqual({ "a.lua": "A", "b.lua": "b" });
});

test("however two tabs interleave, there is one copy at most, and a version that no tab replaced is kept", async () => {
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
    expect(Object.keys(textsOf(stores[0])).length).toBeLessThanOrEqual(2);
    expect([...Object.values(textsOf(stores[0])), ...(await held()).history]).toEqual(
      expect.arrayContaining([...standing]),
    );
  });
  await fc.assert(property, { seed: 7, numRuns: 150 });
});

test("two tabs that change different words of one file both get their way, with no copy", async () => {
  const [left, right] = await twoTabsOn({ "a.lua": "one\ntwo\n" });
  for (const text of ["one 1\ntwo\n", "one 12\ntwo\n"]) await edit(left, { "a.lua": text });
  for (const text of ["one\ntwo 3\n", "one\ntwo 34\n"]) void edit(right, { "a.lua": text });
  await deliverNews(left, right);
  for (const tab of [left, right]) expect(textsOf(tab)).toEqual({ "a.lua": "one 12\ntwo 34\n" });
});

test("a clash that goes on for many keystrokes makes one copy", async () => {
  const [left, right] = await twoTabsOn({ "a.lua": "-- " });
  for (let count = 1; count <= 6; count++) {
    await edit(left, { "a.lua": `-- ${"l".repeat(count)}` });
    await edit(right, { "a.lua": `-- ${"r".repeat(count)}` });
  }
  await deliverNews(left, right);
  expect(textsOf(left)).toEqual({ "a.lua": "-- rrrrrr", "conflicts/1/a.lua": "-- llllll" });
});

test("a copy that has been edited is not replaced by the next clash", async () => {
  const [left, right] = await twoTabsOn({ "a.lua": "a" });
  await edit(left, { "a.lua": "left" });
  await edit(right, { "a.lua": "right" });
  await edit(right, { "conflicts/1/a.lua": "left, mended" });
  await edit(left, { "a.lua": "again" });
  expect(textsOf(left)).toEqual({
    "a.lua": "again",
    "conflicts/1/a.lua": "left, mended",
    "conflicts/2/a.lua": "right",
  });
});

test("a tab that opens while another is typing stores its journal once, and makes no copy", async () => {
  const [typing] = await twoTabsOn({ "a.lua": "a" });
  const disk = fillDisk();
  await edit(typing, { "a.lua": "ab" });
  disk.mockRestore();
  await openTab();
  await edit(typing, { "a.lua": "abc" });
  expect(textsOf(await openTab())).toEqual({ "a.lua": "abc" });
});

test("a draft that does not fit holds up no other", async () => {
  const store = await openTab();
  fillDisk((key) => key.includes("/huge/"));
  store.change("huge", new Map([["a.png", new Uint8Array(4_000_000)]]), "huge");
  await edit(store, { "a.lua": "small" });
  expect([store.failure.value?.reason, store.atRisk]).toEqual(["full", true]);
  expect(textsOf(await openTab())).toEqual({ "a.lua": "small" });
});

test("an open tab lets the database be deleted, and stores its whole draft again at the next edit", async () => {
  const [store] = await twoTabsOn({ "a.lua": "a", "b.lua": "b" });
  const request = indexedDB.deleteDatabase("tallow");
  const ended = await new Promise((resolve) => {
    for (const type of ["success", "blocked"]) request.addEventListener(type, () => resolve(type));
  });
  expect(ended).toBe("success");
  await edit(store, { "a.lua": "A" });
  expect(textsOf(await openTab())).toEqual({ "a.lua": "A", "b.lua": "b" });
});

test("several waiting edits of a large file fit in the journal", async () => {
  const large = "-- ".repeat(400_000);
  const [store] = await twoTabsOn({ "a.lua": `${large}end` });
  const disk = fillDisk();
  for (const words of ["first words", "2nd", "third words", "last"]) await edit(store, { "a.lua": large + words });
  disk.mockRestore();
  expect(textsOf(await openTab())["a.lua"].slice(large.length)).toBe("last");
});
