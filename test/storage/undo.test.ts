import { expect, test, vi } from "vitest";
import { readVersions } from "../../editor/storage/drafts-history.ts";
import { encodeText } from "../../src/formats/text/text.ts";
import { actionsOf, binOf } from "./file-actions.ts";
import { database, deliverNews, edit, fillDisk, held, KEY, openTab, textsOf, twoTabsOn } from "./tabs.ts";

const DAY = 24 * 60 * 60 * 1000;

test("Undo does not take back the creation of a draft or a file that has been typed in", async () => {
  const [store] = await twoTabsOn({ "a.lua": "a" });
  const actions = actionsOf(store);
  const key = actions.createDraft("coal", { "init.lua": "--" });
  actions.replace(KEY, { "b.lua": "--" });
  store.change(key, new Map([["init.lua", encodeText("-- typed")]]));
  await edit(store, { "b.lua": "-- typed" });
  expect(actions.undo()).toMatchObject({ obstacle: "b.lua has been edited since." });
  expect(actions.undo()).toMatchObject({ obstacle: "init.lua has been edited since." });
  expect([textsOf(store)["b.lua"], store.find(key)?.name]).toEqual(["-- typed", "coal"]);
});

test("nor if the typing is in another tab, and this one has not heard of it yet", async () => {
  const [left, right] = await twoTabsOn({ "a.lua": "a" });
  const actions = actionsOf(left);
  actions.replace(KEY, { "b.lua": "--" });
  await deliverNews(left, right);
  await edit(right, { "b.lua": "-- typed" });
  actions.undo();
  await deliverNews(left, right);
  expect(textsOf(left)).toEqual({ "a.lua": "a", "b.lua": "-- typed" });
  expect([left.incidents.value, right.incidents.value]).toMatchObject([[{ type: "blocked", path: "b.lua" }], []]);
});

test("undoing a deletion leaves the file that has taken its name", async () => {
  const [left, right] = await twoTabsOn({ "a.lua": "old", "mod.json": "{}" });
  const actions = actionsOf(left);
  actions.replace(KEY, { "a.lua": undefined });
  await deliverNews(left, right);
  await edit(right, { "a.lua": "new" });
  await deliverNews(left, right);
  expect(actions.undo()).toMatchObject({ renamed: new Map([["a.lua", "a_2.lua"]]) });
  expect(textsOf(left)).toEqual({ "a.lua": "new", "a_2.lua": "old", "mod.json": "{}" });
  expect(await binOf(left)).toEqual([]);
});

test("undoing a replacement keeps what was typed round it, and is refused where the typing is in it", async () => {
  const [store] = await twoTabsOn({ "a.lua": "moth and moth\n" });
  const actions = actionsOf(store);
  actions.replace(KEY, { "a.lua": "bat and bat\n" });
  await edit(store, { "a.lua": "bat and bat\ntyped\n" });
  actions.undo();
  expect(textsOf(store)).toEqual({ "a.lua": "moth and moth\ntyped\n" });
  actions.redo();
  await edit(store, { "a.lua": "bats and bat\ntyped\n" });
  expect(actions.undo()).toMatchObject({
    obstacle: expect.stringContaining("edited since, where this would change it"),
  });
  expect(textsOf(store)).toEqual({ "a.lua": "bats and bat\ntyped\n" });
});

test("typing follows a file that another tab has renamed, and so does its history", async () => {
  const [left, right] = await twoTabsOn({ "a.lua": "a" });
  await edit(left, { "a.lua": "ab" });
  await deliverNews(left, right);
  const actions = actionsOf(left);
  actions.rename(KEY, "a.lua", "b.lua");
  await left.settled();
  expect(await database.read((reader) => readVersions(reader, KEY))).toMatchObject({ value: [{ path: "b.lua" }] });
  await edit(right, { "a.lua": "abc" });
  expect(textsOf(right)).toEqual({ "b.lua": "abc" });
  await edit(right, { "a.lua": "another" });
  await deliverNews(left, right);
  expect(actions.undo()).toMatchObject({ obstacle: 'The name "a.lua" is taken.' });
});

test("a deleted draft is in the bin with its last keystroke, even if the tab closes at once", async () => {
  const [store] = await twoTabsOn({ "a.lua": "a", "b.lua": "b" });
  const disk = fillDisk();
  await edit(store, { "a.lua": "last words" });
  actionsOf(store).deleteDraft(KEY);
  await store.settled();
  disk.mockRestore();
  const next = await openTab();
  const bin = await binOf(next);
  expect([next.all.value, bin]).toMatchObject([[], [{ name: "ember", isDraft: true, paths: ["a.lua", "b.lua"] }]]);
  await actionsOf(next).restore(bin[0]);
  expect([textsOf(next), await binOf(next)]).toEqual([{ "a.lua": "last words", "b.lua": "b" }, []]);
  expect(await actionsOf(next).restore(bin[0])).toBeUndefined();
});

test("a file can be restored after its draft is deleted too", async () => {
  const [store] = await twoTabsOn({ "a.lua": "a", "b.lua": "b" });
  const actions = actionsOf(store);
  actions.replace(KEY, { "a.lua": undefined });
  actions.deleteDraft(KEY);
  await actions.restore((await binOf(store)).find(({ isDraft }) => !isDraft)!);
  expect(store.all.value.map(({ name, files }) => [name, [...files.keys()].sort()])).toEqual([
    ["ember", ["a.lua", "b.lua"]],
  ]);
});

test("the bin keeps a draft for 30 days, and then its history goes with it", async () => {
  const [store] = await twoTabsOn({ "a.lua": "a" });
  await edit(store, { "a.lua": "ab" });
  actionsOf(store).deleteDraft(KEY);
  await store.settled();
  const now = Date.now();
  vi.spyOn(Date, "now").mockReturnValue(now + 29.9 * DAY);
  await openTab();
  expect(await held()).toEqual({ history: ["a"], bin: ["ab"] });
  vi.spyOn(Date, "now").mockReturnValue(now + 30.1 * DAY);
  expect(await binOf(await openTab())).toEqual([]);
  expect(await held()).toEqual({ history: [], bin: [] });
});

test("a draft that 0.1.0 deleted is put together from the newest version of each file", async () => {
  await database.write((writer) => {
    const versions = { 1: ["init.lua", "older"], 2: ["init.lua", "newest"], 3: ["mod.json", '{"id":"lost"}'] };
    for (const [time, [path, text]] of Object.entries(versions)) {
      writer.put(`draft-history/${time.padStart(15, "0")}/${text.length}/${KEY}/${path}`, encodeText(text));
    }
  });
  const store = await openTab();
  const bin = await binOf(store);
  expect(bin).toMatchObject([{ name: "lost", isDraft: true }]);
  await actionsOf(store).restore(bin[0]);
  expect(textsOf(store)).toEqual({ "init.lua": "newest", "mod.json": '{"id":"lost"}' });
  expect(await binOf(store)).toEqual([]);
});
