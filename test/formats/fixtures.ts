import { encodeText } from "../../src/formats/text/text.ts";
import type { ModSource } from "../../src/protocol/mods.ts";

export const MANIFEST = `{
  // Comments and trailing commas are fine.
  "id": "marsh",
  "version": "1.2.0",
  "title": "Marsh Lights",
  "dependencies": {
    "base": "^1.0.0",
  },
  "optionalDependencies": { "frost": ">=0.2" },
  "conflicts": { "drought": "*" },
  "settings": {
    "hard": { "type": "boolean", "default": false, "doc": "Wisps hunt in pairs." },
    "wisps": { "type": "integer", "default": 3, "min": 0, "max": 9 },
    "mist": { "type": "choice", "default": "thin", "choices": ["thin", "thick"] },
  },
}
`;

export const EDIT_FILE = `# Things that live in the marsh.

N: 7 : Bog Lurcher : Bog Lurchers
L: 2 : Common : No
E: Fortress : Animal : No
G: l : $206040
I: 2 : 10 : 8 : 9
V: 40
A: 12 : "blows a bubble"
S: 30 : "Mine: the mud | the reeds # all"
B: HIT : HURT : 1d4
F: COWARDLY | CORPSES
F: POISONOUS
D: "It waits under the duckweed."
D: "Café owners fear it."

N: 8 : Will-o'-the-Wisp : Wisps
L: 3 : Rare : Yes
G: : : #c0ffee
I: 1 : 0 : 15 : 20
X: id = "wisp"
X: faction = 2 -- its own side
`;

export function filesOf(files: Readonly<Record<string, string | Uint8Array>>): Map<string, Uint8Array> {
  return new Map(
    Object.entries(files).map(([path, data]) => [path, typeof data === "string" ? encodeText(data) : data]),
  );
}

/** A mod whose manifest has one key on each line: `id` on line 2, `version` on line 3. */
export function modOf(id: string, fields: object = {}, files: Record<string, string | Uint8Array> = {}): ModSource {
  const manifest = JSON.stringify({ id, version: "1.0.0", ...fields }, undefined, 2);
  return { name: id, files: filesOf({ "mod.json": manifest, ...files }) };
}
