// Writes this version's fixtures. `scripts/pin-release.ts` runs it.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { type SaveFile, summaryOf, writeSaveFile } from "../../src/formats/save/save-file.ts";
import { LINK_LIMITS, writeShare } from "../../src/formats/share/share.ts";
import { withoutTests } from "../../src/formats/mod/test-files.ts";
import { encodeText } from "../../src/formats/text/text.ts";
import { runBot } from "../../src/lab/bot-run.ts";
import type { ModSource, Settings } from "../../src/protocol/mods.ts";
import { bundled, lines } from "../support/mods.ts";
import { dumpStorage, openBrowserStorage } from "./browser-storage.ts";
import { ALMANAC, FOLDER, RELEASES } from "./fixtures.ts";
import { visit } from "./visit.ts";
import { journalEntry, writeJournal } from "../../editor/storage/drafts-journal.ts";
import { installedKey } from "../../editor/project/library.ts";
import { Journal } from "../../editor/storage/save-journal.ts";
import { slotId, writeSave } from "../../editor/storage/saves.ts";

const { version } = JSON.parse(readFileSync("package.json", "utf8")) as { version: string };
const OMENS = { "almanac:omens": 7 };

assert.ok(
  !RELEASES.includes(version),
  `${version} is pinned. Raise the version or, if it is not released, delete ${FOLDER}/${version}.`,
);

function keep(name: string, contents: string | Uint8Array): void {
  mkdirSync(`${FOLDER}/${version}`, { recursive: true });
  writeFileSync(`${FOLDER}/${version}/${name}`, contents);
  console.log(`Wrote ${FOLDER}/${version}/${name}.`);
}

/** A game that its bot has played for a while, with its mods as Play loads them. */
function played(sources: readonly ModSource[], turns: number, settings: Settings = {}): SaveFile {
  const mods = sources.map(withoutTests);
  const { report, problems, end } = runBot({ mods, settings }, { start: { seed: "1" } }, { turns, verify: false });
  assert.deepEqual(lines([...report.problems, ...problems]), []);
  assert.equal(end?.outcome, "playing");
  const character = end.saves === "suspend" ? "0123456789abcdef" : undefined;
  return { summary: summaryOf({ ...end, character }), mods, settings, snapshot: end.snapshot };
}

async function workspace(): Promise<string> {
  const local = openBrowserStorage();
  const { database, drafts, library, profiles, keymaps } = await visit();

  drafts.change("moth", bundled("starter")[0].files, "starter");
  await drafts.settled();
  // An edit and two commands that the tab closed too soon to put in IndexedDB.
  const note = drafts.plan("moth", new Map([["notes.md", encodeText("Typed as the tab closed.\n")]]));
  const stamps = { tab: "closed", serial: 1, firstSerial: 1, time: Date.now() };
  const edit = { ...note, ...stamps, isAction: false, keepsVersions: false };
  writeJournal({ entry: journalEntry("closed", "moth"), draft: "moth", edits: [edit] });
  const journal = new Journal("player");
  const save = played([ALMANAC], 10, OMENS);
  await writeSave(database, "running", save, { stamp: journal.stamp(), after: undefined });
  for (let count = 0; count < 2; count++) journal.add({ type: "run", id: "almanac:wait" });
  await writeSave(database, slotId("Spring"), save, {
    stamp: new Journal("other").stamp(),
    after: undefined,
    name: "Spring",
  });

  await library.changeInstalled(new Map([["almanac", ALMANAC]]));
  const profile = { key: "omens", name: "Omens", enabled: [installedKey("almanac")], settings: OMENS };
  await profiles.change(({ all }) => ({ all: [...all, profile], active: profile.key }));
  keymaps.set({ Almanac: { "almanac:wait": ["w"] } });
  return dumpStorage(local);
}

/** A link to a pack and one of its levels. */
function link(): string {
  const trial = { mod: "almanac", path: "levels/pantry.recipe", text: "fixed_map hearth\ndungeon_name The Pantry\n" };
  const level = { kind: "recipe", id: "almanac:meadow", depth: 2, seed: "1", game: "almanac", trial } as const;
  const code = writeShare({ mods: [ALMANAC], uses: ["layouts"], settings: OMENS, level }, LINK_LIMITS);
  assert.ok(code);
  return `http://127.0.0.1:4718/#/open?pack=${code}\n`;
}

keep("link.txt", link());
keep("base.tallow", writeSaveFile(played(bundled("layouts", "base"), 300)));
keep("candle.tallow", writeSaveFile(played(bundled("layouts", "candle"), 60)));
keep("void.tallow", writeSaveFile(played(bundled("void"), 20)));
keep("almanac.tallow", writeSaveFile(played([ALMANAC], 10, OMENS)));
keep("workspace.json", await workspace());
