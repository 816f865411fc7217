import { dialectOf } from "../angband/dialects.ts";
import { looksLikeDes } from "../crawl/recognise.ts";
import { looksLikeEditFile } from "../edit-file/edit-file.ts";
import { decodeText, isBinary } from "../text/text.ts";
import { tiledDocumentOf } from "../tiled/recognise.ts";
import type { Reader } from "./reader.ts";

export interface ForeignFormat {
  readonly name: string;
  /** The names that such files have. In a dropped folder, no other file is looked at. */
  readonly usualName: RegExp;
  /** A quick look at a file of any name, which may be in any encoding. Gives what people call its format. */
  readonly recognise: (text: string) => string | undefined;
  /** The app fetches a reader only when a file needs it. */
  readonly load: () => Promise<Reader>;
}

/** What the games call their monster files. It says nothing of whose they are. */
export const BESTIARY_NAME = /^(?:monster|r_info|MonsterRaceDefinitions)\.(?:txt|dat)$/i;

/** The first that recognises a file reads it. */
export const FOREIGN_FORMATS: readonly ForeignFormat[] = [
  {
    name: "tiled",
    usualName: /\.(?:tmx|tmj|json)$/i,
    recognise: (text) => (tiledDocumentOf(text) === "map" ? "Tiled" : undefined),
    load: async () => (await import("../tiled/import-map.ts")).importMap,
  },
  {
    name: "crawl",
    usualName: /\.des$/i,
    recognise: (text) => (looksLikeDes(text) ? "Crawl" : undefined),
    async load() {
      const { convertDes } = await import("../crawl/crawl-import.ts");
      return async (job) => convertDes(job);
    },
  },
  {
    name: "angband",
    usualName: BESTIARY_NAME,
    recognise: (text) => dialectOf(text)?.title,
    load: async () => (await import("../angband/import-angband.ts")).importAngband,
  },
  {
    name: "kharne",
    usualName: BESTIARY_NAME,
    recognise: (text) => (looksLikeEditFile(text) ? "Kharne" : undefined),
    load: async () => (await import("../edit-file/import-kharne.ts")).importKharne,
  },
];

export function foreignFormatOf(bytes: Uint8Array): (ForeignFormat & { readonly title: string }) | undefined {
  if (isBinary(bytes)) return undefined;
  const text = decodeText(bytes);
  for (const format of FOREIGN_FORMATS) {
    const title = format.recognise(text);
    if (title !== undefined) return { ...format, title };
  }
  return undefined;
}
