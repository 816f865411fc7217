import { decode, encode, ExtensionCodec } from "@msgpack/msgpack";
import * as z from "zod/mini";
import { switchedOff } from "../api/hook-runner.ts";
import type { Session } from "../api/session.ts";
import { beginWorld } from "../api/worlds.ts";
import { fileRole, isConflictCopy } from "../formats/mod/mod-paths.ts";
import { contentHash } from "../formats/mod/content-hash.ts";
import { encodeText } from "../formats/text/text.ts";
import { compareText } from "../formats/text/wording.ts";
import type { SavedRoot, Unsaved } from "../lua/contract.ts";
import type { LuaTable } from "../lua/values.ts";
import { modOf } from "../protocol/ids.ts";
import { fromBigInt } from "../protocol/numeric.ts";
import { Mistake, modOrigin, type Problem, problemAt } from "../protocol/problem.ts";
import type { Game } from "../sim/kinds/game.ts";
import { LIMITS } from "../protocol/limits.ts";
import { captureWorld } from "../sim/snapshot/capture.ts";
import { handleFinder, handleName } from "../sim/snapshot/handles.ts";
import { WORLD_RECORD } from "../sim/snapshot/record.ts";
import { restoreWorld } from "../sim/snapshot/restore.ts";
import type { World } from "../sim/world.ts";
import { forgetFailures } from "../sim/time/timers.ts";
import { HISTORY } from "./history.ts";
import { Move } from "./moving/move.ts";
import { type Run, stateDefaults } from "./run.ts";
import { addNewDefaults } from "./state-defaults.ts";

const VERSION = 1;

/** For integers beyond 32 bits. The library's `useBigInt64` would make a bigint of a whole float that an older save holds. */
const extensionCodec = new ExtensionCodec();
extensionCodec.register({
  type: 0,
  encode: (value) => (typeof value === "bigint" ? new Uint8Array(BigInt64Array.of(value).buffer) : null),
  decode: (bytes) => fromBigInt(new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getBigInt64(0, true)),
});

const SNAPSHOT = z.object({
  version: z.literal(VERSION),
  /** The id of the mod whose game it is. */
  game: z.string(),
  history: HISTORY,
  world: WORLD_RECORD,
  /** The Lua tables: first each `state` in the order of `history`, then those that `world` refers to. */
  tables: z.custom<Uint8Array>((value) => value instanceof Uint8Array),
  tableCount: z.int(),
  /** With any failures, a digest of the code that failed. They count for no other. */
  failedCode: z.optional(z.string()),
  /** What moves to other mods have left behind and reported already; see `moving/stranded.ts`. */
  told: z.optional(z.array(z.string())),
});

export type Snapshot = z.infer<typeof SNAPSHOT>;

/** Equal games give equal bytes. */
export function takeSnapshot({ session, world, history, told }: Run): { bytes: Uint8Array; problems: Problem[] } {
  const { sandbox, states } = session;
  const roots: SavedRoot[] = history.map(({ mod }) => ({
    table: states.get(mod) ?? sandbox.newTable(mod),
    mod,
    path: "state",
  }));
  const places = new Map<object, number>(roots.map(({ table }, place) => [table, place]));
  const lost: Unsaved[] = [];
  const record = captureWorld(world, {
    add(table, mod, path) {
      if (!places.has(table) && sandbox.isTable(table)) places.set(table, roots.push({ table, mod, path }) - 1);
      return places.get(table) ?? 0;
    },
    lost: (mod, path) => lost.push({ mod, path, what: "a function or a table" }),
  });
  const { bytes: tables, unsaved } = sandbox.saveTables(roots, {
    name: (host) => handleName(world, host),
    find: () => undefined,
  });
  const snapshot: Snapshot = {
    version: VERSION,
    game: modOf(world.game.id),
    history,
    world: record,
    tables,
    tableCount: roots.length,
    failedCode: world.failures.size > 0 ? digestOfCode(session) : undefined,
    told: told?.length ? told : undefined,
  };
  return {
    bytes: encodeSnapshot(snapshot),
    problems: [...lost, ...unsaved].map(describeUnsaved),
  };
}

export function encodeSnapshot(snapshot: Snapshot): Uint8Array {
  return encode(snapshot, { ignoreUndefined: true, extensionCodec });
}

/** Tests are left out, as Play loads none, and so are conflict copies, as a save carries none. */
function digestOfCode({ sources }: Session): string {
  const code = [...sources].map(([mod, files]) => [
    mod,
    [...files]
      .filter(([path]) => fileRole(path) === "lua" && !isConflictCopy(path))
      .sort(([a], [b]) => compareText(a, b)),
  ]);
  return contentHash(encodeText(JSON.stringify(code)));
}

function describeUnsaved({ mod, path, what, origin }: Unsaved): Problem {
  const message = `${path} holds ${what}, which cannot be saved and was left out. Keep a name or plain data there.`;
  return problemAt(origin ?? modOrigin(mod), message);
}

/** Throws a `Mistake` for bytes that are no snapshot. */
export function readSnapshot(bytes: Uint8Array): Snapshot {
  let decoded: unknown;
  try {
    // No array can have more items than there are bytes, so a damaged length allocates nothing.
    decoded = decode(bytes, { extensionCodec, maxArrayLength: bytes.length, maxMapLength: bytes.length });
  } catch {
    throw new Mistake("this save is damaged: its world cannot be read.");
  }
  const version = z.object({ version: z.number() }).safeParse(decoded).data?.version ?? 0;
  if (version > VERSION) throw new Mistake("this save was made by a newer Tallow. Update Tallow to open it.");
  const { data, error } = SNAPSHOT.safeParse(decoded);
  if (data === undefined)
    throw new Mistake(`this save is damaged at ${error.issues[0]?.path.join(".") || "its start"}.`);
  return data;
}

/** Runs a step of restoring, whose mistakes are the save's. */
function blamingSave(step: () => void): void {
  try {
    step();
  } catch (error) {
    throw error instanceof Mistake ? new Mistake(`this save is damaged: ${error.message}`) : error;
  }
}

/**
 * Opens a snapshot in a session that has only just loaded, and runs the migrations that it has not had. `adjust` may
 * change the world before the mods' tables refer to it, and refuses it by returning false.
 */
export function restoreRun(
  session: Session,
  game: Game,
  snapshot: Snapshot,
  adjust: (world: World) => boolean,
): Run | undefined {
  const { sandbox, states } = session;
  const defaults = stateDefaults(session);
  const move = new Move(session, snapshot);
  const { rename, renameMod } = move;
  const world = beginWorld(session, game, snapshot.world.seed);
  // What was chosen stands even if the mods no longer offer it, and a choice that is new takes its default.
  world.choices = Object.freeze({ ...world.choices, ...Object.fromEntries(move.world.choices ?? []) });
  world.keepsSides = snapshot.world.keepsSides ?? false;
  const find = handleFinder(world, rename);

  const roots = new Map<number, LuaTable>();
  for (const [place, { mod }] of snapshot.history.entries()) {
    const state = states.get(renameMod(mod)) ?? sandbox.newTable(mod);
    states.set(renameMod(mod), state);
    roots.set(place, state);
  }
  const table = (place: number, mod?: string): LuaTable => {
    const root = roots.get(place) ?? sandbox.newTable(mod);
    roots.set(place, root);
    return root;
  };
  blamingSave(() => {
    restoreWorld(world, move.world, { rename, table, handle: find, text: move.renameText });
    if (roots.size !== snapshot.tableCount) throw new Mistake("its tables are misnumbered.");
  });
  if (!adjust(world)) return undefined;
  const tables = Array.from({ length: roots.size }, (_, place) => table(place));
  blamingSave(() => sandbox.loadTables(snapshot.tables, tables, { name: () => undefined, find }));

  for (const { mod, defaults: had } of move.history) {
    const state = states.get(mod);
    if (state !== undefined) addNewDefaults(sandbox, state, defaults.get(mod) ?? [], new Set(had));
  }
  if (world.failures.size > 0 && snapshot.failedCode !== digestOfCode(session)) forgetFailures(world);
  for (const [key, count] of world.failures) if (count >= LIMITS.failures) session.output.report(switchedOff(key));
  return move.finish(defaults);
}
