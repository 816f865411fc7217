import "fake-indexeddb/auto";
import { unzipSync, zipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { mergeProfiles } from "../../editor/project/backup/merge-profiles.ts";
import { importSave } from "../../editor/project/backup/merge-saves.ts";
import { Database } from "../../editor/storage/database.ts";
import { listSaves, slotId } from "../../editor/storage/saves.ts";
import { BACKUP_INDEX, type Backup, readBackup, writeBackup } from "../../src/formats/pack/backup.ts";
import type { SaveFile, SaveSummary } from "../../src/formats/save/save-file.ts";
import { decodeText, encodeText } from "../../src/formats/text/text.ts";
import { modOf } from "../formats/fixtures.ts";

vi.stubGlobal("navigator", {});
const database = new Database("tallow");

const saveAt = (turn: number, more: Partial<SaveSummary> = {}): SaveFile => ({
  summary: { title: "Fen", seed: "1", turn, outcome: "playing", ...more },
  mods: [modOf("fen")],
  settings: {},
  snapshot: Uint8Array.of(turn),
});

const PROFILE = { key: "p", name: "Hard", enabled: ["draft/0"], settings: { "fen:hard": true } };
const BACKUP: Backup = {
  drafts: [{ key: "0", ...modOf("fen", {}, { "secrets.env": "mine", "conflicts/1/init.lua": "--" }) }],
  installed: [modOf("bog")],
  saves: [{ id: "s", slot: "Весна", savedAt: 5, save: saveAt(3) }],
  profiles: { all: [PROFILE], active: "p" },
  keys: { Fen: { "fen:wait": ["w"] } },
  trials: { "base:caverns": "xsize 9\n" },
};

test("a backup gives back all that went in, private files too, even if it was unzipped and zipped again", () => {
  const zip = writeBackup(BACKUP);
  expect(readBackup(zip)).toEqual(BACKUP);
  expect(readBackup(zipSync({ backup: unzipSync(zip) }))).toEqual(BACKUP);
});

test.each([
  ['"format": 1', '"format": 2', "newer Tallow"],
  ["drafts/1-fen/", "drafts/9-fen/", '"drafts/9-fen/" is missing'],
  ['"key": "0"', '"key": "a/b"', 'damaged at "drafts.0.key"'],
  ["{", "", "is not JSON"],
])("an index with %s as %s is refused", (from, to, why) => {
  const files = unzipSync(writeBackup(BACKUP));
  const index = encodeText(decodeText(files[BACKUP_INDEX]).replace(from, to));
  expect(() => readBackup(zipSync({ ...files, [BACKUP_INDEX]: index }))).toThrow(why);
});

test("a profile goes beside one of the same name, once, and follows a mod that has another key here", () => {
  const own = { all: [{ ...PROFILE, settings: {} }], active: "p" };
  const moved = new Map([["draft/0", "draft/9"]]);
  const { profiles } = mergeProfiles(own, BACKUP.profiles, moved);
  expect(profiles).toMatchObject({ all: [own.all[0], { name: "Hard (imported)", enabled: ["draft/9"] }], active: "p" });
  expect(mergeProfiles(profiles, BACKUP.profiles, moved)).toEqual({ profiles, added: 0 });
});

test("a save goes beside one that differs, once, and a character only ever moves on", async () => {
  for (const turn of [5, 9, 9, 2]) {
    await importSave(database, { id: slotId("Spring"), slot: "Spring", savedAt: turn, save: saveAt(turn) });
    await importSave(database, { id: "game", savedAt: turn, save: saveAt(turn, { title: "Game" }) });
    await importSave(database, { id: "hero", savedAt: turn, save: saveAt(turn, { title: "Hero", character: "hero" }) });
  }
  const listed = await listSaves(database);
  expect(
    listed.ok && listed.value.map(({ name, summary }) => `${name ?? summary?.title} ${summary?.turn}`).sort(),
  ).toEqual([
    "Game 2",
    "Game 5",
    "Game 9",
    "Hero 9",
    "Spring (imported) (imported) 2",
    "Spring (imported) 9",
    "Spring 5",
  ]);
});
