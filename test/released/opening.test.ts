import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readManifest } from "../../src/formats/mod/mod-source.ts";
import { readSaveFile, type SaveFile } from "../../src/formats/save/save-file.ts";
import { codeInLink } from "../../src/formats/share/share-link.ts";
import { LINK_LIMITS, readShare, type Share } from "../../src/formats/share/share.ts";
import { decodeText } from "../../src/formats/text/text.ts";
import { type Beginning, runBot } from "../../src/lab/bot-run.ts";
import { runModTests } from "../../src/lab/mod-tests.ts";
import type { ModSet } from "../../src/protocol/mods.ts";
import { base, bundled, Game, lines } from "../support/mods.ts";
import { restoreStorage } from "./browser-storage.ts";
import { FOLDER, RELEASES } from "./fixtures.ts";
import { visit } from "./visit.ts";
import { modSetOf } from "../../editor/project/profiles.ts";
import { commandsAfter } from "../../editor/storage/save-journal.ts";
import { listSaves, readSave } from "../../editor/storage/saves.ts";

const TURNS = 5;

/** The turn that the bot reaches. */
function playOn(mods: ModSet, from: Beginning): number | undefined {
  const { report, problems, end } = runBot(mods, from, { turns: TURNS, verify: false });
  expect(lines([...report.problems, ...problems])).toEqual([]);
  return end?.turn;
}

test("there are fixtures to open", () => expect(RELEASES).toContain("0.1.0"));

describe.each(RELEASES)("what Tallow %s made", (release) => {
  const read = (name: string) => readFileSync(`${FOLDER}/${release}/${name}`);
  const saveOf = (game: string): SaveFile => {
    const opened = readSaveFile(new Uint8Array(read(`${game}.tallow`)));
    if ("error" in opened) throw new Error(opened.error);
    return opened.save;
  };

  test.each(["base", "candle", "void", "almanac"])("a save of %s plays on with the mods that it carries", (game) => {
    const save = saveOf(game);
    expect(playOn(save, save)).toBe(save.summary.turn + TURNS);
  });

  test.each(["base", "candle", "void"])("a save of %s plays on with today's mods", (game) => {
    const save = saveOf(game);
    const mods = bundled(...save.mods.map((mod) => readManifest(mod).id ?? ""));
    expect(playOn({ mods }, save)).toBe(save.summary.turn + TURNS);
  });

  const linked = (): Share => {
    const opened = readShare(codeInLink(read("link.txt").toString()), LINK_LIMITS);
    if ("error" in opened) throw new Error(opened.error);
    return opened.share;
  };

  test("the mod of its whole API, as the link froze it, passes its own tests", () => {
    const { report, results } = runModTests({ mods: linked().mods }, ["almanac"]);
    expect(lines([...report.problems, ...results.flatMap(({ problem }) => problem ?? [])])).toEqual([]);
    expect(results.length).toBeGreaterThanOrEqual(19);
  });

  test("a link gives its pack, its settings and its level", () => {
    const { mods, uses = [], settings, level } = linked();
    expect([uses, settings, level?.trial?.path]).toEqual([["layouts"], { "almanac:omens": 7 }, "levels/pantry.recipe"]);
    const { seed, game, kind, id, depth } = level!;
    const start = { seed, game, at: { kind, id, depth } };
    expect(playOn({ mods: [...mods, ...bundled(...uses)], settings }, { start })).toBe(TURNS);
  });

  test("a workspace keeps its drafts, packs, profiles, keys and saves, and what was not yet stored", async () => {
    await restoreStorage(read("workspace.json").toString());
    const { database, library, profiles, keymaps } = await visit();
    expect(library.mods.value.map(({ origin, id }) => `${origin} ${id}`)).toEqual([
      "installed almanac",
      "draft starter",
    ]);
    expect(keymaps.current.value).toEqual({ Almanac: { "almanac:wait": ["w"] } });

    const draft = library.mods.value[1].source;
    expect(decodeText(draft.files.get("notes.md")!)).toBe("Typed as the tab closed.\n");
    expect(playOn(base(draft), { start: { seed: "1" } })).toBe(TURNS);

    const mods = modSetOf(profiles.active.value, library.mods.value);
    expect(mods.settings).toEqual({ "almanac:omens": 7 });
    expect(playOn(mods, { start: { seed: "1" } })).toBe(TURNS);

    const listed = await listSaves(database);
    expect(listed.ok && listed.value.map(({ name, summary }) => `${name} ${summary?.turn}`).sort()).toEqual([
      "Spring 10",
      "undefined 10",
    ]);
    const found = await readSave(database, "running");
    if (!found.ok || found.value.state !== "sound") throw new Error(JSON.stringify(found));
    const game = new Game(found.value.save, found.value.save.snapshot);
    for (const command of commandsAfter(found.value.stamp)) game.send(command);
    expect([game.frame.turn, game.problems]).toEqual([12, []]);
  });
});
