import { MANIFEST_PATH } from "../../../src/formats/mod/mod-paths.ts";
import { dependantsOf, manifestsOf } from "../../../src/formats/mod/succession.ts";
import { encodeText } from "../../../src/formats/text/text.ts";
import { DEFAULT_GAME } from "../../../src/launch/game.ts";
import type { ModFiles, ModSource } from "../../../src/protocol/mods.ts";

/** A mod that is only its manifest. */
export function bareModFiles(id: string, title: string, needs = DEFAULT_GAME): ModFiles {
  return manifestOnly(id, title, { [needs]: "^1.0.0" });
}

/** The same, depending on those of these mods that none of the others needs. */
export function modFilesOn(id: string, title: string, mods: readonly ModSource[]): ModFiles {
  const manifests = manifestsOf(mods);
  const outermost = manifests.filter((each) => dependantsOf(each.id, mods).length === 0);
  return manifestOnly(id, title, Object.fromEntries(outermost.map((each) => [each.id, `^${each.version}`])));
}

function manifestOnly(id: string, title: string, dependencies: Record<string, string>): ModFiles {
  const manifest = { id, version: "0.1.0", title, api: 1, dependencies };
  return new Map([[MANIFEST_PATH, encodeText(`${JSON.stringify(manifest, undefined, 2)}\n`)]]);
}

export function encodeTexts(texts: ReadonlyMap<string, string>): ModFiles {
  return new Map([...texts].map(([path, text]) => [path, encodeText(text)]));
}

/** A manifest and these files. */
export function newModFiles(id: string, title: string, texts: ReadonlyMap<string, string>, needs?: string): ModFiles {
  return new Map([...bareModFiles(id, title, needs), ...encodeTexts(texts)]);
}
