import { readRecordFile, writeRecordFile } from "../../src/formats/record/record-file.ts";
import { replay } from "../../src/lab/replay.ts";
import type { GameRecord } from "../../src/protocol/record.ts";
import { base, mod, needs } from "../support/mods.ts";
import { Workshop } from "../support/workshop.ts";
import { inBrowser, type Visit } from "./harness/browser.ts";
import { type Row, timed } from "./harness/row.ts";

const TURNS = 1000;
const FAILING = `patch.monster("base:adventurer", { max_hp = 100000 })
on("turn", function() if world.turn == 900 then error("late") end end)`;

const RECORD: GameRecord = [
  {
    mods: base(mod("bench", FAILING, needs("base"))),
    from: { start: { seed: "bench" } },
    steps: Array.from({ length: TURNS }, () => ({ type: "bot_turn" })),
  },
];

/** Both times include Playwright's own wait for the page. */
async function toDebugger(visit: Visit) {
  const workshop = new Workshop(await visit.newPage());
  await workshop.open();
  await workshop.pause();
  const chooser = workshop.page.waitForEvent("filechooser");
  await workshop.choose("Import a zip or files…");
  const file = { name: "r.tallow-record", mimeType: "", buffer: Buffer.from(writeRecordFile({ record: RECORD })) };
  const shows = (text: string) =>
    workshop.page.waitForFunction(
      (wanted) => document.querySelector(".tools-pane")?.textContent?.includes(wanted),
      text,
    );
  const began = performance.now();
  await (await chooser).setFiles(file);
  await shows("bench/init.lua:2");
  const opened = performance.now() - began;
  await workshop.page.waitForTimeout(2000);
  const clicked = performance.now();
  await workshop.button("Stop the debugger on this error").dispatchEvent("click");
  await shows("Stopped on line 2");
  return { opened, stopped: performance.now() - clicked };
}

export const rows: Row[] = [
  timed({
    name: "record: write one of 1,000 turns, with its mods",
    target: 100,
    prepare: () => () => writeRecordFile({ record: RECORD }),
  }),
  timed({
    name: "record: read it and replay it",
    target: 1000,
    prepare() {
      const bytes = writeRecordFile({ record: RECORD });
      return () => {
        const read = readRecordFile(bytes);
        if ("error" in read || replay(read.record).end?.frame.turn !== TURNS) throw new Error("It did not replay.");
      };
    },
  }),
  inBrowser({
    name: "record: open it in the Workshop",
    unit: "ms",
    target: 2000,
    async sample(visit) {
      const runs = [await toDebugger(visit), await toDebugger(visit), await toDebugger(visit)];
      const slowestStop = Math.max(...runs.map(({ stopped }) => stopped));
      return { samples: runs.map(({ opened }) => opened), sides: { "the slowest stop on its error": slowestStop } };
    },
  }),
];
