import { readFileSync } from "node:fs";
import { importFile } from "../../src/formats/importing/import-file.ts";
import { encodeText } from "../../src/formats/text/text.ts";
import { bundled } from "../support/mods.ts";
import { timed } from "./harness/row.ts";

const CORPUS = process.env["TALLOW_CORPUS"];

/** About as long as the longest real one. */
function invented(count: number): Uint8Array {
  const record = (serial: number): string => `N:${serial}:Newt of pond ${serial}
G:${"nkpdZ"[serial % 5]}:u
I:${100 + (serial % 40)}:${serial % 90}d10:20:${serial % 150}:30
W:${serial % 100}:2:0:${serial}
${"B:BITE:POISON:2d4\n".repeat(3)}F:ANIMAL | EVIL | ESCORTS | OPEN_DOOR | BASH_DOOR | DROP_60 | IM_FIRE | NO_SLEEP | NO_CONF
S:1_IN_4 | BLINK | SCARE | BR_FIRE | BA_NETH | S_KIN
${"D:It is damp, and has been for as long as anybody in the fen can remember.\n".repeat(3)}`;
  return encodeText(Array.from({ length: count }, (_, index) => record(index + 1)).join("\n"));
}

function importing(name: string, target: number, bytes: () => Uint8Array) {
  return timed({
    name,
    target,
    prepare() {
      const none = async () => undefined;
      const file = { name: "monster.txt", bytes: bytes() };
      const job = { id: "x", game: bundled("base")[0]!, file, neighbours: { text: none, bytes: none } };
      return async () => {
        if (!("mod" in (await importFile(job)))) throw new Error("No mod was made.");
      };
    },
  });
}

export const rows = [
  importing("import a monster file of 1,000 records", 1000, () => invented(1000)),
  ...(CORPUS
    ? [
        importing("import NPPAngband's monster file", 1000, () =>
          readFileSync(`${CORPUS}/monsters/npp-7.1.0/monster.txt`),
        ),
      ]
    : []),
];
