import { createStore, keys, set } from "idb-keyval";
import { expect, test } from "vitest";
import { encodeText } from "../../src/formats/text/text.ts";
import { openBrowserStorage } from "./browser-storage.ts";
import { OLD_SWAMP, SWAMP_AS_SHOWN, textsOf } from "./old-text/swamp.ts";
import { contentHash } from "../../src/formats/mod/content-hash.ts";
import { visit } from "./visit.ts";
import { Database } from "../../editor/storage/database.ts";
import { readSave } from "../../editor/storage/saves.ts";

const put = (key: string, value: unknown) => set(key, value, createStore("tallow", "entries"));
const LATIN = new Uint8Array(Buffer.from("-- déjà", "latin1"));

/** Written as 0.1.0 wrote it, with none of the app's code. */
async function storeSwamp() {
  const local = openBrowserStorage();
  const stamp = { tab: "old", serial: 1 };
  const mod = { name: "swamp", files: [...OLD_SWAMP.files].map(([path, bytes]) => [path, contentHash(bytes)]) };
  await put("draft-name/k", "swamp");
  for (const [path, bytes] of OLD_SWAMP.files) {
    await put(`draft-file/k/${path}`, { bytes, stamp });
    await put(`file/${contentHash(bytes)}`, bytes);
  }
  await put(`draft-history/000000000000001/${LATIN.length}/k/init.lua`, LATIN);
  await put("installed/swamp", mod);
  const [summary, snapshot] = [{ title: "Swamp", seed: "1", turn: 3, outcome: "playing" }, Uint8Array.of(1, 2)];
  const checksum = contentHash(encodeText(JSON.stringify([summary, [mod], {}, contentHash(snapshot)])));
  const current = { summary, mods: [mod], settings: {}, checksum };
  await put("save/s", { format: 1, savedAt: 1, stamp: { writer: "w", commands: 0 }, current });
  await put(`save-snapshot/s/${checksum}`, snapshot);
  for (const owner of ["installed/swamp", "save/s"]) {
    await put(
      `file-claims/${owner}`,
      mod.files.map(([, hash]) => hash),
    );
  }
  const dropped = { stamp: { tab: "old", serial: 2 }, text: "-- déjà" };
  local.set("tallow/journal/old", JSON.stringify([["k", "swamp", [["late.lua", dropped]]]]));
  return local;
}

test("drafts, history, journals, installed mods and saves of 0.1.0 have the text that it showed", async () => {
  const local = await storeSwamp();
  const { database, library } = await visit();
  const [installed, draft] = library.mods.value.map(({ source }) => source);
  expect(textsOf(installed)).toEqual(SWAMP_AS_SHOWN);
  expect(textsOf(draft)).toEqual({ ...SWAMP_AS_SHOWN, "late.lua": "-- déjà" });
  expect([...local.keys()]).toEqual([]);

  const found = await readSave(database, "s");
  if (!found.ok || found.value.state !== "sound") throw new Error(JSON.stringify(found));
  expect(textsOf(found.value.save.mods[0])).toEqual(SWAMP_AS_SHOWN);

  expect(await database.read((reader) => reader.entries("draft-history/"))).toEqual({
    ok: true,
    value: new Map([["draft-history/000000000000001/9/k/init.lua", encodeText("-- déjà")]]),
  });
  const stored = await keys<string>(createStore("tallow", "entries"));
  expect(stored.filter((key) => /^(file|save-snapshot)\//.test(key))).toHaveLength(4);
});

test("it happens once: a file that comes later keeps its bytes", async () => {
  await storeSwamp();
  const { drafts } = await visit();
  drafts.change("k", new Map([["new.lua", LATIN]]));
  await drafts.settled();
  expect((await visit()).library.mods.value[1].source.files.get("new.lua")).toEqual(LATIN);
});

test("storage that a newer Tallow has taken over is left alone", async () => {
  openBrowserStorage();
  await put("format", 3);
  expect(await new Database("tallow").write((writer) => writer.put("a", 1))).toMatchObject({
    ok: false,
    message: expect.stringContaining("newer Tallow"),
  });
  expect(await keys(createStore("tallow", "entries"))).toEqual(["format"]);
});

test("a starter that 0.1.0 deleted, and then made anew under the same key, is in the bin", async () => {
  openBrowserStorage();
  await put("draft-name/0", "starter");
  for (const [path, old, fresh] of [
    ["init.lua", "-- mine", "-- new"],
    ["mod.json", '{"id":"starter"}'],
  ]) {
    await put(`draft-file/0/${path}`, { bytes: encodeText(fresh ?? old), stamp: { tab: "old", serial: 1 } });
    await put(`draft-history/000000000000005/${old.length}/0/${path}`, encodeText(old));
  }
  const { drafts } = await visit();
  expect(await drafts.readBin()).toMatchObject({
    value: [{ name: "starter", isDraft: true, paths: ["init.lua", "mod.json"], size: 23 }],
  });
});
