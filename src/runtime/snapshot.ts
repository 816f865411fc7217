import { decode, encode, ExtensionCodec } from "@msgpack/msgpack";
import * as z from "zod/mini";
import { switchedOff } from "../api/hook-runner.ts";
import { handleCodec } from "../api/saved-handles.ts";
import type { Session } from "../api/session.ts";
import { beginWorld } from "../api/worlds.ts";
import { fileRole, isConflictCopy } from "../formats/mod/mod-paths.ts";
import { contentHash } from "../formats/mod/content-hash.ts";
import { encodeText } from "../formats/text/text.ts";
import { compareText } from "../formats/text/wording.ts";
import { Failure, type SavedRoot, type Unsaved } from "../lua/contract.ts";
import { BUDGETS } from "../lua/limits.ts";
import { modOf } from "../protocol/ids.ts";
import { memo } from "../protocol/memo.ts";
import { fromBigInt } from "../protocol/numeric.ts";
import { Mistake, modOrigin, type Problem, problemAt } from "../protocol/problem.ts";
import { Definition } from "../schema/definition.ts";
import type { Game } from "../sim/kinds/game.ts";
import { LIMITS } from "../protocol/limits.ts";
import { captureWorld } from "../sim/snapshot/capture.ts";
import { handleFinder } from "../sim/snapshot/handles.ts";
import { WORLD_RECORD } from "../sim/snapshot/record.ts";
import { restoreWorld } from "../sim/snapshot/restore.ts";
import type { World } from "../sim/world.ts";
import { forgetFailures } from "../sim/time/timers.ts";
import { HISTORY } from "./history.ts";
import { Move } from "./moving/move.ts";
import { monstersIn, withRecordsAtRisk } from "./moving/record-ids.ts";
import { type Run, stateDefaults } from "./run.ts";
import { addNewDefaults } from "./state-defaults.ts";

const VERSION = 2;

/** For integers beyond 32 bits. The library's `useBigInt64` would make a bigint of a whole float that an older save holds. */
const extensionCodec = new ExtensionCodec();
extensionCodec.register({
  type: 0,
  encode: (value) => (typeof value === "bigint" ? new Uint8Array(BigInt64Array.of(value).buffer) : null),
  decode: (bytes) => fromBigInt(new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getBigInt64(0, true)),
});

const SNAPSHOT = z.object({
  version: z.literal([1, VERSION]),
  /** The id of the mod whose game it is. */
  game: z.string(),
  history: HISTORY,
  world: WORLD_RECORD,
  /** Lua's heap. Its roots are first each `state` in the order of `history`, then the values that `world` refers to. */
  tables: z.custom<Uint8Array>((value) => value instanceof Uint8Array),
  /** With any failures, a digest of the code that failed. They count for no other. */
  failedCode: z.optional(z.string()),
  /** With a module that was first required in play, the same digest. Under other code that module runs again. */
  lateCode: z.optional(z.string()),
  /** What moves to other mods have left behind and reported already; see `moving/stranded.ts`. */
  told: z.optional(z.array(z.string())),
});

export type Snapshot = z.infer<typeof SNAPSHOT>;

/** Equal games give equal bytes. */
export function takeSnapshot({ session, world, history, told }: Run): { bytes: Uint8Array; problems: Problem[] } {
  const { sandbox, states } = session;
  const roots: SavedRoot[] = history.map(({ mod }) => ({
    value: states.get(mod) ?? sandbox.newTable(mod),
    mod,
    path: "state",
    isState: true,
  }));
  const places = new Map<object, number>(roots.map(({ value }, place) => [value, place]));
  const record = captureWorld(world, {
    add: (value, mod, path) => places.get(value) ?? places.set(value, roots.push({ value, mod, path }) - 1).get(value)!,
  });
  const codec = handleCodec(session);
  const monsters = monstersIn(record);
  const name = (host: object): string | undefined => {
    if (host instanceof Definition) monsters.add(host.id);
    return codec.name(host);
  };
  const { bytes: tables, unsaved } = sandbox.saveHeap(roots, { ...codec, name });
  const snapshot: Snapshot = {
    version: VERSION,
    game: modOf(world.game.id),
    history: history.map((entry) => withRecordsAtRisk(entry, monsters)),
    world: record,
    tables,
    failedCode: world.failures.size > 0 ? digestOfCode(session) : undefined,
    lateCode: sandbox.hasLateModules ? digestOfCode(session) : undefined,
    told: told?.length ? told : undefined,
  };
  return { bytes: encodeSnapshot(snapshot), problems: unsaved.map(describeUnsaved) };
}

export function encodeSnapshot(snapshot: Snapshot): Uint8Array {
  return encode(snapshot, { ignoreUndefined: true, extensionCodec });
}

/** Tests are left out, as Play loads none, and so are conflict copies, as a save carries none. */
const digestOfCode = memo(({ sources }: Session): string => {
  const code = [...sources].map(([mod, files]) => [
    mod,
    [...files]
      .filter(([path]) => fileRole(path) === "lua" && !isConflictCopy(path))
      .sort(([a], [b]) => compareText(a, b)),
  ]);
  return contentHash(encodeText(JSON.stringify(code)));
});

function describeUnsaved({ mod, path, what }: Unsaved): Problem {
  return problemAt(
    modOrigin(mod),
    `${path} leads to ${what}, which lasts only as long as the code that got it, and was left out.`,
  );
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
function blamingSave<Result>(step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    throw error instanceof Mistake ? new Mistake(`this save is damaged: ${error.message}`) : error;
  }
}

/**
 * Opens a snapshot in a session, in place of any game that it had, and runs the migrations that it has not had. `adjust` may
 * change the world before the mods' tables refer to it, and refuses it by returning false.
 */
export function restoreRun(
  session: Session,
  game: Game,
  snapshot: Snapshot,
  adjust: (world: World) => boolean,
): Run | undefined {
  const { sandbox, states, bridge } = session;
  const move = new Move(session, snapshot);
  const { rename, renameMod } = move;
  const handle = handleFinder(session.content, () => session.world, rename);
  session.currentWorld = undefined;
  const saved = blamingSave(() =>
    sandbox.openHeap(snapshot.tables, {
      handles: handleCodec(session, { handle, renameMod }),
      renameMod,
      isSameCode: () => snapshot.lateCode === digestOfCode(session),
      runAgain(mod, path) {
        const result = session.look(() => sandbox.runFile(mod, path, BUDGETS.load));
        return result instanceof Failure ? result : undefined;
      },
    }),
  );
  const defaults = stateDefaults(session);
  const world = beginWorld(session, game, snapshot.world.seed);
  // What was chosen stands even if the mods no longer offer it, and a choice that is new takes its default.
  world.choices = Object.freeze({ ...world.choices, ...Object.fromEntries(move.world.choices ?? []) });
  world.keepsSides = snapshot.world.keepsSides ?? false;

  blamingSave(() => {
    for (const [place, { mod }] of move.history.entries()) states.set(mod, saved.state(place, mod));
    restoreWorld(world, move.world, {
      rename,
      renameMod,
      handle,
      text: move.renameText,
      table: (place, mod) => saved.table(place, mod),
      hook: (place) => bridge.hook(saved.value(place)),
      value: (place) => saved.value(place),
      coroutine: (place) => saved.script(place),
    });
  });
  if (!adjust(world)) return undefined;
  for (const problem of blamingSave(() => saved.finish())) session.output.report(problem);

  for (const { mod, defaults: had } of move.history) {
    const state = states.get(mod);
    if (state !== undefined) addNewDefaults(sandbox, state, defaults.get(mod) ?? [], new Set(had));
  }
  if (world.failures.size > 0 && snapshot.failedCode !== digestOfCode(session)) forgetFailures(world);
  for (const [key, count] of world.failures) if (count >= LIMITS.failures) session.output.report(switchedOff(key));
  return move.finish(defaults);
}
