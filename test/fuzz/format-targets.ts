import assert from "node:assert/strict";
import { unzipSync, zipSync } from "fflate";
import { PublicModules } from "../../src/api/modules/public-modules.ts";
import { checkSetting } from "../../src/formats/mod/settings.ts";
import { readZip, writeZip } from "../../src/formats/pack/archive.ts";
import { BACKUP_INDEX, readBackup, writeBackup } from "../../src/formats/pack/backup.ts";
import { looksLikeEditFile, parseEditFile } from "../../src/formats/edit-file/edit-file.ts";
import { parseManifest, withApiVersion } from "../../src/formats/mod/manifest.ts";
import { pathProblem } from "../../src/formats/mod/mod-paths.ts";
import { parseRecipe } from "../../src/formats/recipe/recipe.ts";
import { readRecordFile, writeRecordFile } from "../../src/formats/record/record-file.ts";
import { parseJson } from "../../src/formats/save/container.ts";
import { replay } from "../../src/lab/replay.ts";
import type { Command } from "../../src/protocol/command.ts";
import type { RecordPart } from "../../src/protocol/record.ts";
import { load, mod, needs, tiny } from "../support/mods.ts";
import { readSaveFile, type SaveFile, writeSaveFile } from "../../src/formats/save/save-file.ts";
import { parseStage, writeStage } from "../../src/formats/stage/stage-file.ts";
import { FILE_LIMITS, LINK_LIMITS, readShare, sealShare, writeShare } from "../../src/formats/share/share.ts";
import { decodeText, encodeText } from "../../src/formats/text/text.ts";
import { parseVault } from "../../src/formats/vault/vault.ts";
import { orderMods } from "../../src/packs/load-order.ts";
import { errorOn, hasErrors, type LineProblem, Mistake } from "../../src/protocol/problem.ts";
import { modOf } from "../formats/fixtures.ts";
import { indexOf, resealed, withIndex } from "../formats/save-forgery.ts";
import { BESTIARY_TARGETS } from "./bestiary-targets.ts";
import type { Target } from "./fuzzer.ts";
import { mutateBytes, mutateText, pick } from "./mutate.ts";
import { EDIT_FILE, MANIFEST, MODULE, RECIPE, VAULT } from "./samples.ts";
import { SOUND_TARGET } from "./sound-target.ts";
import { TILED_TARGET } from "./tiled-target.ts";

const MODS = [modOf("fen", {}, { "monsters/fen.txt": EDIT_FILE }), modOf("bog", { dependencies: { fen: "*" } })];
const STAGE = writeStage({ rows: ["#####", "#@.k#", "#####"], legend: { k: { id: "fen:newt", values: { hp: 2 } } } });
const ZIPS = [writeZip(MODS), writeZip(MODS.slice(1))];
const GAME: SaveFile = {
  summary: { title: "Fen", seed: "1", turn: 9, outcome: "playing" },
  mods: MODS,
  settings: { "fen:hard": true },
  snapshot: encodeText(RECIPE),
};
const SAVE = writeSaveFile(GAME);
const BACKUP = writeBackup({
  drafts: MODS.map((mod) => ({ key: mod.name, ...mod })),
  installed: MODS.slice(1),
  saves: [{ id: "s", slot: "Spring", savedAt: 1, save: GAME }],
  profiles: { all: [{ key: "p", name: "P", enabled: ["draft/fen"], settings: GAME.settings }], active: "p" },
  keys: { Fen: { "fen:wait": ["w"] } },
  trials: { "base:fen": RECIPE },
});

const LINK = writeShare({ mods: MODS, uses: ["base"], settings: { "fen:hard": true } }, LINK_LIMITS) ?? "";
const LINK_BODY = `${JSON.stringify({
  mods: [
    [
      ["mod.json", 2],
      ["ai/wade.lua", 4],
    ],
  ],
  uses: ["base"],
  level: {
    kind: "recipe",
    id: "base:fen",
    depth: 1,
    seed: "1",
    trial: { mod: "base", path: "levels/fen.recipe", text: RECIPE },
  },
})}\n{}-- .`;

const COMMANDS: Command[] = [
  { type: "move", dx: 1, dy: 0, player: 0 },
  { type: "travel", x: 5, y: 2 },
  { type: "run", id: "tiny:wait", answers: [{ type: "cell", x: 1, y: 1 }] },
  { type: "time", now: 1000 },
  { type: "pace", pace: 2 },
  { type: "bot_turn" },
];
const RECORD = recordOf(COMMANDS);

export const FORMAT_TARGETS: readonly Target[] = [
  SOUND_TARGET,
  TILED_TARGET,
  textTarget("manifest", MANIFEST.replace('"version"', '"modules": ["ai.wade"], "version"'), (text) => {
    const { manifest, problems } = parseManifest(text);
    assert.equal(manifest === undefined, hasErrors(problems));
    if (manifest) assert.deepEqual(parseManifest(withApiVersion(text)).manifest, manifest);
    for (const schema of Object.values(manifest?.settings ?? {})) {
      assert.deepEqual(checkSetting(schema, schema.default), { value: schema.default });
    }
    return problems;
  }),
  textTarget("edit-file", EDIT_FILE, (text) => {
    const { records, problems } = parseEditFile(text);
    assert.equal(new Set(records.map(({ id }) => id)).size, records.length);
    if (records.length === 0 && looksLikeEditFile(text)) assert.ok(hasErrors(problems), "records were lost in silence");
    return problems;
  }),
  ...BESTIARY_TARGETS,
  textTarget("stage", STAGE, (text) => {
    const { stage, problems } = parseStage(text, { mod: "fen", file: "stages/a.json" });
    assert.equal(stage === undefined, hasErrors(problems));
    return problems;
  }),
  textTarget("recipe", RECIPE, (text) => parseRecipe(text).problems),
  textTarget("vault", VAULT, (text) => parseVault(text).problems),
  textTarget("module", MODULE, (text) => {
    const calls = `local _, fen = pcall(require, "fen:lib")
      for _, fn in pairs(type(fen) == "table" and fen or {}) do pcall(fn, { eggs = { 1 } }, "wet", { {} }, 2) end`;
    const mods = [mod("fen", { "lib.lua": text }, { ...needs(), modules: ["lib"] }), mod("bog", calls, needs("fen"))];
    load({ mods });
    const { mods: ordered } = orderMods(mods, new Set());
    // They are all warnings, and a case with one counts as refused.
    return new PublicModules(ordered[0]!, ordered)
      .annotationProblems()
      .map(({ line, message }) => errorOn(line, message));
  }),
  {
    name: "zip",
    briefCases: 400,
    generate(roll) {
      if (roll(4) > 0) return mutateBytes(roll, pick(roll, ZIPS));
      const paths = decodeText(mutateText(roll, "fen/mod.json\nfen/ai/wade.lua\nfen/bog/mod.json\n")).split("\n");
      const entries = paths.slice(0, 20).map((path) => [path.slice(0, 9000), encodeText(MANIFEST)] as const);
      return zipSync(Object.fromEntries(entries), { mtime: "2000-01-01T12:00:00" });
    },
    run(input) {
      const { mods, problems } = readZip("fuzz.zip", input);
      assert.ok(mods.length > 0 || hasErrors(problems), "nothing was read and nothing was said");
      for (const { files } of mods) for (const path of files.keys()) assert.equal(pathProblem(path), undefined);
      orderMods(mods, new Set());
      return mods.length > 0;
    },
  },
  {
    name: "link",
    briefCases: 400,
    // Most cases are changed before they are sealed, so that they get past the checksum.
    generate: (roll) => (roll(4) === 0 ? mutateText(roll, LINK) : encodeText(sealShare(mutateText(roll, LINK_BODY)))),
    run(input) {
      const read = readShare(decodeText(input), LINK_LIMITS);
      if ("error" in read) return false;
      const { mods } = read.share;
      for (const { files } of mods) for (const path of files.keys()) assert.equal(pathProblem(path), undefined);
      assert.ok("share" in readShare(writeShare(read.share, FILE_LIMITS) ?? "", FILE_LIMITS));
      orderMods(mods, new Set());
      return true;
    },
  },
  {
    name: "backup",
    briefCases: 200,
    generate(roll) {
      if (roll(4) === 0) return mutateBytes(roll, BACKUP);
      const files = unzipSync(BACKUP);
      return zipSync(
        { ...files, [BACKUP_INDEX]: mutateText(roll, decodeText(files[BACKUP_INDEX] ?? new Uint8Array())) },
        { level: 0 },
      );
    },
    run(input) {
      try {
        const backup = readBackup(input);
        assert.equal(readBackup(writeBackup(backup)).drafts.length, backup.drafts.length);
        return true;
      } catch (error) {
        if (error instanceof Mistake) return false;
        throw error;
      }
    },
  },
  {
    name: "save",
    briefCases: 400,
    // The checksum would stop every plain change, so most cases are given a true one.
    generate: (roll) =>
      pick(roll, [
        () => mutateBytes(roll, SAVE),
        () => resealed(mutateBytes(roll, SAVE)),
        () => withIndex(SAVE, mutateText(roll, indexOf(SAVE).toString())),
      ])(),
    run(input) {
      const read = readSaveFile(input);
      if ("error" in read) return false;
      assert.ok("save" in readSaveFile(writeSaveFile(read.save)));
      orderMods(read.save.mods, new Set());
      return true;
    },
  },
  {
    name: "record",
    briefCases: 150,
    generate: (roll) =>
      pick(roll, [
        () => resealed(mutateBytes(roll, RECORD)),
        () => withIndex(RECORD, mutateText(roll, indexOf(RECORD).toString())),
        () => recordOf([parseJson(mutateText(roll, JSON.stringify(COMMANDS))) ?? []].flat()),
      ])(),
    run(input) {
      const read = readRecordFile(input);
      return !("error" in read) && replay(read.record).end !== undefined;
    },
  },
];

function recordOf(steps: unknown[]): Uint8Array {
  const part = { mods: tiny(), from: { start: { seed: "1", seats: ["person" as const] } }, steps };
  return writeRecordFile({ record: [part as RecordPart] });
}

function textTarget(name: string, sample: string, parse: (text: string) => readonly LineProblem[]): Target {
  return {
    name,
    briefCases: 400,
    generate: (roll) => mutateText(roll, sample),
    run(input) {
      const text = decodeText(input);
      const problems = parse(text);
      const lineCount = text.split("\n").length;
      for (const { line, message } of problems) {
        assert.ok(Number.isInteger(line) && line >= 1 && line <= lineCount, `there is no line ${line}: ${message}`);
        assert.ok(message.length < 2000, `a message is too long to read: ${message.slice(0, 200)}`);
      }
      return !hasErrors(problems);
    },
  };
}
