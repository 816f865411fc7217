// A mod in the encodings that 0.1.0 guessed. `swamp.zip` is what that release packed of it, with one binary file more.
import { encodeText } from "../../../src/formats/text/text.ts";
import type { ModSource } from "../../../src/protocol/mods.ts";

const bytes = (...parts: Uint8Array[]) => new Uint8Array(Buffer.concat(parts));
const manifest = (title: string) => `{ "id": "swamp", "version": "1.0.0", "api": 1, "title": "${title}" }\n`;

export const OLD_SWAMP: ModSource = {
  name: "swamp",
  files: new Map([
    ["README.md", bytes(encodeText("naïve\n"), Buffer.from("café\r\n", "latin1"), encodeText("ещё\n"))],
    ["init.lua", bytes(Buffer.from('print("fâché")\n', "utf16le"))],
    ["mod.json", bytes(Buffer.from(manifest("Café \x93Marsh\x94"), "latin1"))],
  ]),
};

export const SWAMP_AS_SHOWN = {
  "README.md": "naïve\ncafé\nещё\n",
  "init.lua": 'print("fâché")\n',
  "mod.json": manifest("Café “Marsh”"),
};

export function textsOf({ files }: Pick<ModSource, "files">): Record<string, string> {
  return Object.fromEntries([...files].map(([path, contents]) => [path, Buffer.from(contents).toString()]));
}
