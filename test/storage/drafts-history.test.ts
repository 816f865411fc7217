import { expect, test, vi } from "vitest";
import { keepVersions } from "../../editor/storage/drafts-history.ts";
import { encodeText } from "../../src/formats/text/text.ts";
import { database, edit, fillDisk, held, KEY, openTab, twoTabsOn } from "./tabs.ts";

test("at each limit the oldest versions of the file that takes most go, and a repeat is not kept", async () => {
  const limits = { perFile: 2, versions: 3, bytes: 10 };
  const keep = (draft: string, path: string, text: string, time: number) =>
    database.write((writer) => keepVersions(writer, draft, new Map([[path, encodeText(text)]]), time, limits));
  for (const text of ["1", "2", "3", "3"]) await keep("d", "a/b.lua", text, 1);
  expect((await held()).history).toEqual(["3", "2"]);
  await keep("d", "c", "4", 10);
  await keep("d", "c", "5", 11);
  expect((await held()).history).toEqual(["5", "4", "3"]);
  await keep("d", "c", "larger than all", 12);
  expect((await held()).history).toEqual(["5", "4", "3"]);
  for (const text of ["large1", "large2", "large3"]) await keep("other", "c", text, 13);
  expect((await held()).history).toEqual(["large3", "5", "3"]);
});

test("typing keeps one version, and so does each stroke that removes text which no version has", async () => {
  const [store] = await twoTabsOn({ f: "old words" });
  for (const text of ["old words a", "old words ab", "old words a", " a", " a new words", "x"]) {
    await edit(store, { f: text });
  }
  expect((await held()).history).toEqual([" a new words", "old words"]);
});

test("a version is kept even if the tab closes before IndexedDB has any of it", async () => {
  const [store] = await twoTabsOn({ f: "a" });
  const disk = fillDisk();
  for (const text of ["a precious", "a precious line", "x"]) await edit(store, { f: text });
  disk.mockRestore();
  await openTab();
  expect((await held()).history).toEqual(["a precious line", "a"]);
});

test("drawing keeps the picture from before the first stroke, and then one a minute", async () => {
  const [store] = await twoTabsOn({ "a.png": "original" });
  const start = Date.now();
  const clock = vi.spyOn(Date, "now");
  for (const [seconds, picture] of [
    [1, "first one"],
    [2, "2nd stroke"],
    [59, "third go"],
    [62, "a fourth"],
    [63, "fifth"],
  ]) {
    clock.mockReturnValue(start + seconds * 1000);
    await edit(store, { "a.png": picture });
  }
  expect((await held()).history).toEqual(["third go", "original"]);
});

test("a picture that has replaced one that was being drawn on is kept before its own first stroke", async () => {
  const [store] = await twoTabsOn({ "a.png": "original" });
  await edit(store, { "a.png": "drawn on" });
  store.act(KEY, store.plan(KEY, new Map([["a.png", encodeText("dropped")]])));
  for (const picture of ["first one", "2nd stroke"]) await edit(store, { "a.png": picture });
  expect((await held()).history).toEqual(["dropped", "drawn on", "original"]);
});

test.each([
  { perFile: 3, versions: 99, bytes: 99 },
  { perFile: 99, versions: 99, bytes: 3 },
])("a picture's first version outlasts the limits %o", async (limits) => {
  for (const text of "12345")
    await database.write((writer) => keepVersions(writer, "d", new Map([["a.png", encodeText(text)]]), 1, limits));
  expect((await held()).history).toEqual(["5", "4", "1"]);
});
