import { rewriteEditFile } from "../../formats/edit-writer.ts";
import { readSaveFile } from "../../formats/save-file.ts";
import { listZip } from "../../formats/zip-entries.ts";

/** A kind of file that a command writes. It is told by its contents, never by its name. */
export interface OutputKind {
  /** With its article: `a page that Tallow exported`. */
  readonly name: string;
  matches(bytes: Uint8Array): boolean;
}

/** Noon on 1 and on 2 January 2000, as a zip spells them. Releases of Tallow give every entry one of the two. */
const PACKED_TIMES = [0x2821_6000, 0x2822_6000];
const ZIP_ENTRY = { signature: "PK\x03\x04", time: 10, packedSize: 18, nameSize: 26, extraSize: 28, name: 30 };

const PAGE_GENERATOR = '<meta name="generator" content="Tallow"';
/** The bare player has this element too, with nothing in it. */
const PAGE_GAME = /<script id="game" type="text\/plain">\d+\.[\w-]/;

export const PACKED_ZIP: OutputKind = {
  name: "a zip that Tallow packed",
  matches(bytes) {
    const entries = listZip(bytes);
    if ("error" in entries || entries.length === 0) return false;
    const zip = asBuffer(bytes);
    let at = 0;
    return entries.every(() => {
      if (at + ZIP_ENTRY.name > zip.length || zip.toString("latin1", at, at + 4) !== ZIP_ENTRY.signature) return false;
      // Unzipping and zipping again keeps the times, but most tools then add extra fields.
      const isOurs =
        PACKED_TIMES.includes(zip.readUInt32LE(at + ZIP_ENTRY.time)) &&
        zip.readUInt16LE(at + ZIP_ENTRY.extraSize) === 0;
      at += ZIP_ENTRY.name + zip.readUInt16LE(at + ZIP_ENTRY.nameSize) + zip.readUInt32LE(at + ZIP_ENTRY.packedSize);
      return isOurs;
    });
  },
};

export const EXPORTED_PAGE: OutputKind = {
  name: "a page that Tallow exported",
  matches(bytes) {
    const page = asBuffer(bytes).toString("latin1");
    return page.startsWith("<!doctype html>") && page.includes(PAGE_GENERATOR) && PAGE_GAME.test(page);
  },
};

/**
 * What `tidy` wrote for the source of `tidied`, which may have gained lines since. An edit file has no room for a mark,
 * so one with any line of its own could be hand-written.
 */
export function earlierTidyOf(tidied: string): OutputKind {
  return {
    name: "a tidied copy of this file as it is now",
    matches(bytes) {
      const old = asBuffer(bytes).toString();
      const lines = tidied.split("\n");
      let next = 0;
      const isKept = (line: string): boolean => (next = lines.indexOf(line, next) + 1) > 0;
      return old.split("\n").every(isKept) && rewriteEditFile(old) === old;
    },
  };
}

/** What a file is, for a refusal to replace it. */
export function describeFile(bytes: Uint8Array): string {
  const start = asBuffer(bytes).toString("latin1", 0, 1024);
  if (start.startsWith("\x89TALLOW")) {
    const read = readSaveFile(bytes);
    if ("error" in read) return "a save that is damaged, or from a newer Tallow";
    const { title, seed, turn } = read.save.summary;
    return `a save of ${title} (seed "${seed}", turn ${turn})`;
  }
  if (start.startsWith(ZIP_ENTRY.signature)) return PACKED_ZIP.matches(bytes) ? PACKED_ZIP.name : "some other zip";
  if (start.startsWith("\x89PNG")) return "some other picture";
  if (/^\s*<(!doctype html|html)/i.test(start)) {
    return EXPORTED_PAGE.matches(bytes) ? EXPORTED_PAGE.name : "some other web page";
  }
  return start.includes("\0") ? "some other file" : "some other text file";
}

function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
