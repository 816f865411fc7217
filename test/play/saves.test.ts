import "fake-indexeddb/auto";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { Autosave } from "../../editor/storage/autosave.ts";
import { Database } from "../../editor/storage/database.ts";
import { commandsAfter } from "../../editor/storage/save-journal.ts";
import { readRecord } from "../../editor/storage/save-records.ts";
import { deleteSave, listSaves, readSave, writeSave } from "../../editor/storage/saves.ts";
import { contentHash } from "../../src/formats/mod/content-hash.ts";
import { type SaveFile } from "../../src/formats/save/save-file.ts";
import { encodeText } from "../../src/formats/text/text.ts";

const database = new Database("tallow");

function save(turn: number, code = "-- one"): SaveFile {
  const files = new Map([
    ["mod.json", encodeText("{}")],
    ["init.lua", encodeText(code)],
  ]);
  return {
    summary: { title: "Test", seed: "s", turn, outcome: "playing" },
    mods: [{ name: "m", files }],
    settings: { "m:hard": true },
    snapshot: encodeText(`world at ${turn}`),
  };
}

function unwrap<T>(stored: { ok: true; value: T } | { ok: false }): T {
  if (!stored.ok) throw new Error("storage failed");
  return stored.value;
}

const keys = async (prefix: string) => unwrap(await database.read((reader) => reader.keys(prefix)));
const found = async (id: string, which?: "previous") => unwrap(await readSave(database, id, which));
const put = async (id: string, file: SaveFile, writer: string, after?: string) =>
  unwrap(await writeSave(database, id, file, { stamp: { writer, commands: 0 }, after }));
const hasFile = async (text: string) => (await keys("file/")).includes(`file/${contentHash(encodeText(text))}`);

function failWrites(prefix: string) {
  // oxlint-disable-next-line typescript/unbound-method
  const real = IDBObjectStore.prototype.put;
  return vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (this: IDBObjectStore, value, key) {
    if (typeof key === "string" && key.startsWith(prefix)) throw new DOMException("", "QuotaExceededError");
    return real.call(this, value, key);
  });
}

beforeEach(async () => {
  const items = new Map<string, string>();
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => items.set(key, value),
    removeItem: (key: string) => items.delete(key),
  });
  await database.write(async (writer) => (await writer.keys("")).forEach((key) => writer.delete(key)));
});

afterEach(() => vi.restoreAllMocks());

describe("a stored game's record", () => {
  const recorded = (turn: number, code?: string) => {
    const { mods, settings, snapshot } = save(turn, code);
    const steps = Array.from({ length: turn }, (_, now) => ({ type: "time", now }) as const);
    const record = [
      { mods: { mods: save(0, "-- first").mods, settings }, from: { start: { seed: "s" } }, steps, hasError: true },
      { mods: { mods, settings }, from: { snapshot }, steps: [] },
    ];
    return { ...save(turn, code), record };
  };
  const recordOf = (turn: number) => readRecord(database, "g", save(turn).snapshot);

  test("comes back with its own mods, and only for the snapshot that it leads to", async () => {
    await put("g", recorded(1), "a");
    await put("g", recorded(2), "a", "a");
    expect(await recordOf(2)).toEqual(recorded(2).record.slice(0, 1));
    expect(await recordOf(1)).toEqual([]);
  });

  test("leaves nothing behind as it grows, or when its game is deleted", async () => {
    await put("g", recorded(1), "a");
    const files = await keys("file/");
    await put("g", recorded(2), "a", "a");
    expect(await keys("file/")).toHaveLength(files.length);
    await deleteSave(database, "g");
    expect(await keys("")).toEqual([]);
  });

  test("makes way for the save when storage is full", async () => {
    await put("g", recorded(1), "a");
    failWrites("save-record/");
    expect(await put("g", recorded(2), "a", "a")).toBe("written");
    expect(await found("g")).toMatchObject({ save: save(2) });
    expect(await hasFile("-- first")).toBe(false);
  });

  test.each([
    ["a file", `file/${contentHash(encodeText("-- first"))}`, encodeText("-- other")],
    ["its entry", "save-record/g", { endsAt: contentHash(save(1).snapshot), listing: 7 }],
  ])("is empty if %s is damaged, and the save is sound", async (_, key, value) => {
    await put("g", recorded(1), "a");
    await database.write((writer) => writer.put(key, value));
    expect(await recordOf(1)).toEqual([]);
    expect(await found("g")).toMatchObject({ state: "sound" });
  });
});

describe("stored saves", () => {
  test("a save comes back with its mods and settings, and only the one before it is kept", async () => {
    await put("g", save(1), "a");
    await put("g", save(2), "a", "a");
    await put("g", save(3), "a", "a");
    expect(await found("g")).toMatchObject({ state: "sound", save: save(3) });
    expect(await found("g", "previous")).toMatchObject({ state: "sound", save: save(2) });
    expect(await keys("save-snapshot/")).toHaveLength(2);
  });

  test("writing the same game again does not push out the previous save", async () => {
    await put("g", save(1), "a");
    await put("g", save(2), "a", "a");
    await put("g", save(2), "b", "a");
    expect(await found("g", "previous")).toMatchObject({ save: save(1) });
  });

  test("a write that fails part of the way changes nothing", async () => {
    await put("g", save(1), "a");
    const before = await keys("");
    failWrites("file-claims/");
    const stamp = { writer: "b", commands: 0 };
    expect(await writeSave(database, "g", save(2, "-- two"), { stamp, after: "a" })).toMatchObject({
      ok: false,
      reason: "full",
    });
    expect(await keys("")).toEqual(before);
    expect(await found("g")).toMatchObject({ save: save(1) });
  });

  test("a writer who has been overtaken cannot overwrite", async () => {
    await put("g", save(1), "a");
    await put("g", save(2), "b", "a");
    expect(await put("g", save(9), "a", "a")).toBe("overtaken");
    expect(await found("g")).toMatchObject({ save: save(2) });
  });

  test("a file is stored once, and goes when the last save that carries it does", async () => {
    await put("g", save(1), "a");
    await put("h", save(1, "-- two"), "b");
    expect(await keys("file/")).toHaveLength(3);
    await deleteSave(database, "g");
    expect([await hasFile("-- one"), await hasFile("-- two"), await hasFile("{}")]).toEqual([false, true, true]);
    await deleteSave(database, "h");
    expect(await keys("")).toEqual([]);
  });

  test("the previous save keeps its own files until it is pushed out", async () => {
    await put("g", save(1), "a");
    await put("g", save(2, "-- two"), "b", "a");
    expect(await hasFile("-- one")).toBe(true);
    await put("g", save(3, "-- two"), "b", "b");
    expect(await hasFile("-- one")).toBe(false);
  });

  test("a damaged file of a mod makes a save damaged, and a sound previous one is offered", async () => {
    await put("g", save(1), "a");
    await put("g", save(2, "-- two"), "b", "a");
    await database.write((writer) => writer.put(`file/${contentHash(encodeText("-- two"))}`, encodeText("-- tw0")));
    expect(await found("g")).toEqual({ state: "damaged", previous: save(1).summary });
  });

  test("an entry that is no save at all is listed, is called damaged and can be deleted", async () => {
    await database.write((writer) => writer.put("save/g", "rubbish"));
    expect(unwrap(await listSaves(database))).toMatchObject([{ id: "g", summary: undefined }]);
    expect(await found("g")).toEqual({ state: "damaged", previous: undefined });
    await deleteSave(database, "g");
    expect(await found("g")).toEqual({ state: "missing" });
  });

  test("a save in a later format is neither read nor overwritten", async () => {
    await database.write((writer) => writer.put("save/g", { format: 2 }));
    expect(await found("g")).toEqual({ state: "newer" });
    expect(await put("g", save(1), "a")).toBe("overtaken");
  });
});

describe("autosave", () => {
  const step = (dx: number) => ({ type: "move", dx, dy: 0 }) as const;

  async function journalOf(autosave: Autosave) {
    const stored = await found(autosave.id.value);
    return stored.state === "sound" ? commandsAfter(stored.stamp) : undefined;
  }

  test("commands are in the journal until a snapshot holds them, even one given while it is taken", async () => {
    let meanwhile = () => {};
    const autosave = new Autosave(database, async () => (meanwhile(), save(0)));
    await autosave.flush();
    autosave.note(step(1));
    expect(await journalOf(autosave)).toEqual([step(1)]);
    meanwhile = () => void autosave.note(step(-1));
    await autosave.flush();
    expect(await journalOf(autosave)).toEqual([step(-1)]);
    await autosave.release();
  });

  test("a command that never ran is not replayed", async () => {
    const autosave = new Autosave(database, async () => save(0));
    await autosave.flush();
    const retract = autosave.note(step(1));
    autosave.note(step(-1));
    retract();
    expect(await journalOf(autosave)).toEqual([step(-1)]);
    await autosave.release();
  });

  test("a snapshot that cannot be stored leaves the journal whole, and the next one clears the failure", async () => {
    const autosave = new Autosave(database, async () => save(0));
    await autosave.flush();
    autosave.note(step(1));
    const failing = failWrites("save");
    await autosave.flush();
    expect([autosave.failure.value?.reason, await journalOf(autosave)]).toEqual(["full", [step(1)]]);
    failing.mockRestore();
    await autosave.flush();
    expect([autosave.failure.value, await journalOf(autosave)]).toEqual([undefined, []]);
  });

  test("with no room for a journal, each command takes a snapshot", async () => {
    let turn = 0;
    const autosave = new Autosave(database, async () => save(turn++));
    await autosave.flush();
    vi.stubGlobal("localStorage", undefined);
    autosave.note(step(1));
    await vi.waitFor(async () => expect(await found(autosave.id.value)).toMatchObject({ save: save(1) }));
  });

  test("without Web Locks, a tab whose game was taken over goes on in a copy", async () => {
    let turn = 1;
    const first = new Autosave(database, async () => save(turn));
    await first.flush();
    const id = first.id.value;
    await put(id, save(5), "other tab", unwrap(await listSaves(database))[0]?.writer);
    turn = 2;
    first.note(step(1));
    await first.flush();
    expect(await found(id)).toMatchObject({ save: save(5) });
    expect(await found(first.id.value)).toMatchObject({ save: save(2) });
  });
});
