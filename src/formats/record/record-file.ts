import * as z from "zod/mini";
import { CLOCK_NAMES } from "../../protocol/clock.ts";
import type { Answer, Command, StartOptions } from "../../protocol/command.ts";
import { type GameRecord, withMods } from "../../protocol/record.ts";
import { GAME_RECORD_LIMITS } from "../../protocol/recording.ts";
import { carriedMod } from "../mod/carried-files.ts";
import {
  containerKind,
  damaged,
  parseJson,
  readContainer,
  RECORD_EXTENSION,
  SAVE_EXTENSION,
  type Unreadable,
  writeContainer,
} from "../save/container.ts";
import { MOD_LISTING } from "../save/mod-listing.ts";
import { readSaveFile } from "../save/save-file.ts";
import { megabytes } from "../text/wording.ts";
import { listedRecord, listRecord } from "./record-listing.ts";

export interface RecordFile {
  readonly record: GameRecord;
  /** Of the world at its end, as it was recorded. */
  readonly hash?: string;
}

/** A recording drops whole parts, so it may be a little over its own limit. */
const MOST_STEPS = 2 * GAME_RECORD_LIMITS.steps;
/** Of the steps of all parts, as JSON. */
const LARGEST_STEPS = 32 * 1024 * 1024;

const whole = z.int32();
const [POINT, DIRECTION] = [
  { x: whole, y: whole },
  { dx: whole, dy: whole },
];

const ANSWER: z.ZodMiniType<Answer> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("direction"), ...DIRECTION }),
  z.object({ type: z.literal("cell"), ...POINT }),
  z.object({ type: z.literal("option"), text: z.string(), nth: whole }),
  z.object({ type: z.literal("choice"), index: whole }),
  z.object({ type: z.literal("confirm") }),
  z.object({ type: z.literal("value"), value: z.union([z.string(), z.number(), z.boolean()]) }),
  z.object({ type: z.literal("digits"), digits: z.string().check(z.regex(/^-?\d{1,19}$/)) }),
  z.object({ type: z.literal("entity"), id: whole }),
  z.object({ type: z.literal("definition"), kind: z.string(), id: z.string() }),
]);

const player = z.optional(whole);

const COMMAND: z.ZodMiniType<Command> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("move"), player, ...DIRECTION }),
  z.object({ type: z.literal("travel"), player, ...POINT }),
  z.object({ type: z.literal("run"), player, id: z.string(), answers: z.optional(z.array(ANSWER)) }),
  z.object({ type: z.literal(["bot", "bot_turn", "end_turn"]), player }),
  z.object({ type: z.literal("reply"), player, choice: z.optional(z.object({ text: z.string(), nth: whole })) }),
  z.object({ type: z.literal("end_dialogue"), player, swap: z.optional(z.boolean()) }),
  z.object({ type: z.literal("time"), player, now: z.number(), resumed: z.optional(z.boolean()) }),
  z.object({ type: z.literal("pace"), player, pace: z.number() }),
]);

const START: z.ZodMiniType<StartOptions> = z.object({
  seed: z.string(),
  game: z.optional(z.string()),
  choices: z.optional(z.record(z.string(), z.string())),
  at: z.optional(z.object({ kind: z.enum(["recipe", "branch"]), id: z.string(), depth: z.optional(whole) })),
  clock: z.optional(z.enum(CLOCK_NAMES)),
  interval: z.optional(z.number()),
  seats: z.optional(z.array(z.enum(["person", "computer"]))),
});

const PART = { mods: whole, steps: z.string(), isSeamless: z.optional(z.boolean()), hasError: z.optional(z.boolean()) };

const INDEX = z.object({
  hash: z.optional(z.string()),
  modSets: z.array(MOD_LISTING),
  parts: z.tuple([z.object({ ...PART, from: z.union([START, z.string()]) })], z.object({ ...PART, from: z.string() })),
});

/** Holds only the files that the mods carry. */
export function writeRecordFile({ record, hash }: RecordFile): Uint8Array<ArrayBuffer> {
  const contents = new Map<string, Uint8Array>();
  const listing = listRecord(
    withMods(record, (set) => ({ ...set, mods: set.mods.map(carriedMod) })),
    contents,
  );
  return writeContainer("record", { index: { hash, ...listing }, contents, tail: new Uint8Array() });
}

/** A save reads as a record with no steps. */
export function readRecordFile(bytes: Uint8Array): RecordFile | Unreadable {
  const kind = containerKind(bytes);
  if (kind === undefined) {
    return { error: `this is neither a record nor a save. Choose a ${RECORD_EXTENSION} or a ${SAVE_EXTENSION} file.` };
  }
  if (kind === "save") {
    const read = readSaveFile(bytes);
    if ("error" in read) return read;
    const { mods, settings, snapshot } = read.save;
    return { record: [{ mods: { mods, settings }, from: { snapshot }, steps: [] }] };
  }
  const container = readContainer("record", bytes);
  if ("error" in container) return container;
  const index = INDEX.safeParse(container.index).data;
  let [count, size] = [0, 0];
  const readSteps = (json: Uint8Array): Command[] | undefined => {
    const steps = (size += json.length) > LARGEST_STEPS ? undefined : parseJson(json);
    if (!Array.isArray(steps) || (count += steps.length) > MOST_STEPS) return undefined;
    return z.array(COMMAND).safeParse(steps).data;
  };
  const record = index && listedRecord(index, container.contents, readSteps);
  if (record) return { record, hash: index.hash };
  const isTooLong = size > LARGEST_STEPS || count > MOST_STEPS;
  return isTooLong
    ? { error: `this record is too long: the limit is ${MOST_STEPS} commands, in ${megabytes(LARGEST_STEPS)}.` }
    : damaged("record");
}
