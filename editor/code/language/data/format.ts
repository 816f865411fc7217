import type { LineProblem } from "../../../../src/protocol/problem.ts";
import type { Completion } from "../completion.ts";
import type { Span } from "../../../../src/formats/lua/lua-tokens.ts";
import type { Knowledge } from "../cursor.ts";
import type { Description } from "../description.ts";

/** Something that may be written at a place. */
export interface Offer extends Completion {
  /** Other spellings that the loader takes for it. */
  readonly aliases?: readonly string[];
  /** Accepting it opens the next list of suggestions. */
  readonly leadsOn?: boolean;
}

/** A key, a cell or a value. It is empty where nothing has been typed yet. */
export interface Place extends Span {
  readonly offers: readonly Offer[];
  /** What the place is for. */
  readonly about?: Description;
}

/** What the editor knows of one kind of data file. */
export interface Format {
  readonly placeAt: (known: Knowledge, source: string, offset: number) => Promise<Place | undefined>;
  /** What the format's own parser finds. That takes no loaded mod. */
  readonly problems: (source: string) => readonly LineProblem[];
  readonly colours: (source: string) => Span[];
}
