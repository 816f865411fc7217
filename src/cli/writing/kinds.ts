import { isPackedByTallow } from "../../formats/pack/archive.ts";
import { rewriteEditFile } from "../../formats/edit-file/edit-writer.ts";
import { readRecordFile } from "../../formats/record/record-file.ts";
import { containerKind } from "../../formats/save/container.ts";
import { readSaveFile } from "../../formats/save/save-file.ts";

/** A kind of file that a command writes. It is told by its contents, never by its name. */
export interface OutputKind {
  /** With its article: `a page that Tallow exported`. */
  readonly name: string;
  matches(bytes: Uint8Array): boolean;
}

const PAGE_GENERATOR = '<meta name="generator" content="Tallow"';
/** The bare player has this element too, with nothing in it. */
const PAGE_GAME = /<script id="game" type="text\/plain">\d+\.[\w-]/;

export const PACKED_ZIP: OutputKind = { name: "a zip that Tallow packed", matches: isPackedByTallow };

/** One that `run` wrote can be made again. A player's report cannot, so it is not replaced. */
export const GAME_RECORD: OutputKind = {
  name: "a record of a bot's run",
  matches(bytes) {
    const read = containerKind(bytes) === "record" ? readRecordFile(bytes) : undefined;
    return (
      !!read && "record" in read && read.record.every(({ steps }) => steps.every(({ type }) => type === "bot_turn"))
    );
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
 * What `tidy` wrote for the source of `tidied`, which may have gained lines since. An edit file names no generator,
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
  if (start.startsWith("\x89TALREC")) return GAME_RECORD.matches(bytes) ? GAME_RECORD.name : "some other record";
  if (start.startsWith("PK\x03\x04")) return PACKED_ZIP.matches(bytes) ? PACKED_ZIP.name : "some other zip";
  if (start.startsWith("\x89PNG")) return "some other picture";
  if (/^\s*<(!doctype html|html)/i.test(start)) {
    return EXPORTED_PAGE.matches(bytes) ? EXPORTED_PAGE.name : "some other web page";
  }
  return start.includes("\0") ? "some other file" : "some other text file";
}

function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
