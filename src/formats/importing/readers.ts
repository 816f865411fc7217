import { dialectOf, DIALECTS } from "../angband/dialect.ts";
import { looksLikeDes } from "../crawl/recognise.ts";
import { looksLikeEditFile } from "../edit-file/edit-file.ts";
import { decodeText, isBinary } from "../text/text.ts";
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

const loadBestiary = async (): Promise<Reader> => (await import("../edit-file/monster-import.ts")).importMonsters;
/** What the games call their monster files. It says nothing of whose they are. */
export const BESTIARY_NAME = /^(?:monster|r_info)\.(?:txt|dat)$/i;

/** The first that recognises a file reads it. */
export const FOREIGN_FORMATS: readonly ForeignFormat[] = [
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
    recognise(text) {
      const dialect = dialectOf(text);
      return dialect && DIALECTS[dialect];
    },
    load: loadBestiary,
  },
  {
    name: "kharne",
    usualName: BESTIARY_NAME,
    recognise: (text) => (looksLikeEditFile(text) ? "Kharne" : undefined),
    load: loadBestiary,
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
