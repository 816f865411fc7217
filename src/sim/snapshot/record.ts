import * as z from "zod/mini";
import { CLOCK_NAMES, PACES } from "../../protocol/clock.ts";
import { COMPASS } from "../../protocol/one-way.ts";
import { isPlainObject, own } from "../../schema/given.ts";
import { LIMITS } from "../../protocol/limits.ts";

const whole = z.int().check(z.minimum(0));
/** Health and the turns of a status, which have all 64 bits. */
const amount = z.union([whole, z.bigint().check(z.gt(0n))]);
const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array);
const pairs = <Key extends z.ZodMiniType, Value extends z.ZodMiniType>(
  key: Key,
  value: Value,
): z.ZodMiniArray<z.ZodMiniTuple<readonly [Key, Value], null>> => z.array(z.tuple([key, value]));

/** The place of a Lua table, function or coroutine among the values saved beside the world. */
const place = whole;
/** A checked value; see `values.ts`. */
const value = z.unknown();
const point = { x: whole, y: whole };
const address = z.object({ kind: z.enum(["branch", "recipe"]), id: z.string(), depth: z.int() });

/** Checks only the keys that a value has or must have. `z.object` works through them all, at several times the cost. */
function sparse<Shape extends Record<string, z.ZodMiniType>>(
  shape: Shape,
): z.ZodMiniCustom<z.infer<z.ZodMiniObject<Shape>>> {
  const required = Object.keys(shape).filter((key) => !shape[key]?.safeParse(undefined).success);
  return z.custom((given) => {
    if (!isPlainObject(given) || !required.every((key) => key in given)) return false;
    for (const key in given) if (own(shape, key)?.safeParse(given[key]).success === false) return false;
    return true;
  });
}

/** An entry's key, a digest of its params, its function, the parts in turn, and the wait. See `script-runs.ts`. */
const script = z.tuple([
  z.string(),
  z.string(),
  place,
  z.array(place),
  z.union([
    z.boolean(),
    z.null(),
    z.string(),
    place,
    z.object({ to: z.union([whole, z.tuple([z.number(), z.number()])]), within: whole, heldUp: whole }),
  ]),
]);

const entity = sparse({
  id: whole,
  kind: z.string(),
  definition: z.string(),
  born: whole,
  readyAt: whole,
  /** `level` is a place in the list of levels. */
  at: z.optional(z.object({ level: whole, ...point })),
  contents: z.optional(z.array(whole)),
  wounds: z.optional(amount),
  count: z.optional(whole),
  dead: z.optional(z.boolean()),
  asleep: z.optional(z.boolean()),
  equipped: z.optional(z.boolean()),
  planned: z.optional(z.boolean()),
  noticedBy: z.optional(whole),
  was: z.optional(z.string()),
  maker: z.optional(z.string()),
  windUp: z.optional(
    z.object({
      action: z.string(),
      params: value,
      /** Places in the list of its level's marks. */
      marks: z.optional(z.array(whole)),
      script: z.optional(z.string()),
      turns: z.optional(whole),
      graces: z.optional(z.array(z.object({ target: whole, moves: whole, since: whole }))),
    }),
  ),
  overrides: z.optional(pairs(z.string(), value)),
  /** A status that never ends has `null` turns. */
  statuses: z.optional(pairs(z.string(), z.nullable(amount))),
  feuds: z.optional(z.array(whole)),
  data: z.optional(pairs(z.string(), place)),
  memories: z.optional(pairs(z.string(), place)),
  scripts: z.optional(z.array(script)),
});

const level = z.object({
  address,
  name: z.string(),
  width: whole,
  height: whole,
  entry: z.object(point),
  difficulty: z.number(),
  darkness: z.number(),
  outdoor: z.boolean(),
  background: z.optional(z.string()),
  fingerprint: z.int(),
  /** Each terrain's id and cell flags. */
  palette: pairs(z.string(), whole),
  /** Typed arrays are little-endian. */
  terrain: bytes,
  known: pairs(whole, bytes),
  layers: pairs(z.string(), bytes),
  locks: pairs(whole, z.string()),
  secrets: pairs(whole, z.string()),
  oneWays: z.optional(pairs(whole, z.object({ towards: z.enum(COMPASS), isShortcut: z.boolean() }))),
  marks: z.array(z.object({ id: z.string(), cell: whole, until: z.optional(whole), owner: z.optional(whole) })),
  /** Each held cell's firmness, the popular goals, and each monster's last go. See `space/traffic.ts`. */
  held: z.optional(pairs(whole, whole)),
  popular: z.optional(z.array(z.int())),
  goes: z.optional(z.array(z.tuple([whole, z.boolean(), z.nullable(z.int()), z.nullable(whole), z.nullable(whole)]))),
  exits: z.array(z.object({ ...point, role: z.enum(["back", "onward", "side"]), to: address })),
  anchors: z.optional(z.array(z.object({ ...point, name: z.string(), order: z.optional(whole), vault: whole }))),
  data: z.optional(pairs(z.string(), place)),
});

const story = z.object({
  conversations: z.array(
    z.object({
      dialogue: z.string(),
      speaker: z.optional(whole),
      look: z.optional(z.object({ name: z.string(), glyph: z.optional(z.string()), colour: z.optional(z.string()) })),
      node: z.optional(z.string()),
      coroutine: z.optional(place),
      line: z.optional(
        z.object({
          serial: whole,
          paragraphs: z.array(z.string()),
          isRefusal: z.optional(z.boolean()),
          choices: z.array(
            z.object({
              text: z.string(),
              value: z.union([z.string(), z.number(), z.boolean()]),
              disabled: z.optional(z.string()),
            }),
          ),
        }),
      ),
    }),
  ),
  chosen: pairs(z.string(), z.array(z.string())),
  quests: z.array(
    z.object({ id: z.string(), stages: z.array(z.string()), status: z.enum(["active", "done", "failed"]) }),
  ),
});

const player = z.object({
  story: z.optional(story),
  entity: whole,
  seat: z.enum(["person", "computer"]),
  outcome: z.enum(["playing", "won", "lost"]),
  ready: z.boolean(),
  turns: whole,
  memory: place,
  log: z.array(z.object({ serial: whole, turn: whole, text: z.string(), colour: z.optional(z.string()) })),
});

const clock = z.object({
  chosen: z.optional(z.enum(CLOCK_NAMES)),
  interval: z.optional(z.number().check(z.gte(LIMITS.interval.min), z.lte(LIMITS.interval.max))),
  pace: z.literal(PACES),
  told: z.optional(z.object({ last: z.int(), latest: z.int() })),
  backlog: z.number().check(z.gte(0)),
});

/** A world as plain data. A key that is optional here is left out when it holds nothing. */
export const WORLD_RECORD = z.object({
  seed: z.string(),
  choices: z.optional(pairs(z.string(), z.string())),
  keepsSides: z.optional(z.boolean()),
  turn: whole,
  time: whole,
  clock,
  serial: z.object({ entity: whole, group: whole, message: whole }),
  streams: pairs(z.string(), z.tuple([z.int(), z.int(), z.int(), z.int()])),
  failures: pairs(z.string(), whole),
  levels: z.array(level),
  entities: z.array(entity),
  players: z.array(player).check(z.minLength(1)),
  groups: z.array(z.object({ id: whole, members: z.array(whole), data: z.optional(pairs(z.string(), place)) })),
  timers: z.array(
    z.object({
      id: z.string(),
      run: z.optional(place),
      due: whole,
      turns: z.optional(whole.check(z.minimum(1))),
      repeats: z.optional(z.boolean()),
      failures: z.optional(whole),
      owner: z.optional(whole),
      data: place,
    }),
  ),
});

export type WorldRecord = z.infer<typeof WORLD_RECORD>;
export type EntityRecord = z.infer<typeof entity>;
export type LevelRecord = z.infer<typeof level>;
export type ScriptRecord = z.infer<typeof script>;
export type StoryRecord = z.infer<typeof story>;
