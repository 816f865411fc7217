import { compareText } from "../../formats/text/wording.ts";
import { checksum } from "../../lua/baseline/position.ts";
import type { Point } from "../../protocol/command.ts";
import { jsonText } from "../../protocol/json-text.ts";
import { type Happened, NOTHING_HAPPENED } from "../../runtime/apply.ts";
import type { Run } from "../../runtime/run.ts";
import { Action } from "../../sim/actions/action.ts";
import { Entity } from "../../sim/entity.ts";
import type { Probe } from "../../sim/scripts.ts";
import { captureWorld } from "../../sim/snapshot/capture.ts";
import { handleName } from "../../sim/snapshot/handles.ts";

/** What the timeline keeps of each step, to compare it and to draw it. */
export interface StepSummary {
  readonly turn: number;
  /** Equal for steps that left the world looking the same. */
  readonly digest: number;
  /** The key of the first player's level. */
  readonly level: string | undefined;
  /** `SPOT_SIZE` numbers for each entity that is awake on that level, or that thought. */
  readonly spots: Int32Array;
}

export interface Spot extends Point {
  readonly id: number;
  readonly thought: boolean;
  /** What its action was aimed at. */
  readonly target: Point | undefined;
}

const SPOT_SIZE = 6;
const NOWHERE = { x: -1, y: -1 };

type Aims = Map<Entity, Point | undefined>;

/** Summarises the world as it stands or, with `make`, the step that this makes. */
export function summarise(run: Run, make = () => NOTHING_HAPPENED): { summary: StepSummary; happened: Happened } {
  const { world } = run;
  const aims: Aims = new Map();
  world.probe = aimProbe(aims);
  const happened = make();
  world.probe = undefined;
  const level = world.players[0]?.entity.level;
  const awake = [...(level?.byKind.get("monster") ?? [])].filter(({ asleep }) => !asleep);
  const spots = [...new Set([...awake, ...aims.keys()])].flatMap((entity) => {
    const at = entity.valid && entity.level !== undefined ? entity : NOWHERE;
    const aim = aims.get(entity);
    const target = (aim instanceof Entity ? aim.valid && aim.outermost : aim) || NOWHERE;
    return [entity.id, at.x, at.y, Number(aims.has(entity)), target.x, target.y];
  });
  const summary = { turn: world.turn, digest: digestOfRun(run), level: level?.key, spots: Int32Array.from(spots) };
  return { summary, happened };
}

export function spotsOf({ spots }: StepSummary): Spot[] {
  return Array.from({ length: spots.length / SPOT_SIZE }, (_, index) => {
    const [id = 0, x = -1, y = -1, thought, tx = -1, ty = -1] = spots.subarray(index * SPOT_SIZE);
    return { id, x, y, thought: thought === 1, target: tx < 0 ? undefined : { x: tx, y: ty } };
  });
}

function aimProbe(aims: Aims): Probe {
  let thinker: Entity | undefined;
  let action: Action | undefined;
  return {
    thinks: (entity) => void aims.set((thinker = entity), undefined),
    answered: (_, answer) => void (action = answer instanceof Action ? answer : undefined),
    performed(result) {
      if (thinker !== undefined && typeof result === "number") aims.set(thinker, action?.target);
    },
  };
}

/** What a watcher could notice. A game without levels keeps that in Lua tables, so there all data counts. */
function digestOfRun(run: Run): number {
  const { world } = run;
  let hash = 1;
  const mix = (value: number): void => void (hash = Math.imul(hash ^ value, 0x01000193));
  if (world.levels.size === 0) return digestOfData(run);
  for (const { id, x, y, wounds, count, asleep, holder, statuses } of world.entities.values()) {
    for (const value of [id, x, y, Number(wounds), count, Number(asleep), holder?.id ?? 0, statuses?.size ?? 0])
      mix(value);
  }
  mix(world.turn);
  mix(world.serial.message);
  return hash;
}

/** A snapshot would not do: it holds lines and digests of code, which an edit changes though the game goes as before. */
function digestOfData({ session: { sandbox, states }, world }: Run): number {
  const roots: object[] = [...states.values()];
  const record = captureWorld(world, { add: (value) => (sandbox.isTable(value) ? roots.push(value) : 0) });
  const entities = record.entities.map((entity) => ({ ...entity, scripts: undefined }));
  const kept = sandbox.keptVariables().toSorted((a, b) => compareText(a.name, b.name));
  const values = [...roots, ...kept.map(({ exact }) => exact)];
  const data = sandbox.debugTools.dataDigest(values, (host) => handleName(world, host));
  return checksum(jsonText({ ...record, entities, failures: undefined, data }));
}
