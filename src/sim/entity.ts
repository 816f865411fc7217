import { greatest, minus, type Numeric } from "../protocol/numeric.ts";
import type { Definition } from "../schema/definition.ts";
import type { Values } from "../schema/types.ts";
import { Contents } from "./contents.ts";
import type { Group } from "./groups.ts";
import type { EntityFields } from "./kinds/entity.ts";
import type { Level } from "./level.ts";
import type { Mark } from "./marks.ts";
import type { ScriptRun } from "./time/script-runs.ts";
import type { Player } from "./world.ts";

export interface WindUp {
  readonly action: string;
  readonly params: Values;
  /** The marks that `on_wind_up` made. They do not fade before it lands. */
  marks: readonly Mark[];
  graces: readonly Grace[];
  /** The turns that have begun since it did, counted for an action that has `on_turn`. */
  turns: number;
  /** The behaviour entry whose script waits for it. */
  script?: string;
}

/** The moves that a wind-up still owes one of its targets. */
export interface Grace {
  readonly target: Entity;
  moves: number;
  /** The tick of the warning, or of the target's last move since. */
  since: number;
}

export const NOT_QUEUED = -1;

/** A monster, an item, a corpse, or one of a mod's own kinds. It stores only how it differs from its definition. */
export class Entity {
  readonly kind: string;
  /** No two entities that block share a cell. */
  readonly blocks: boolean;
  /** False once it has left the world. */
  valid = true;
  /** It has been killed, and its death is waiting among the consequences. A dead player stays so. */
  dead = false;

  /** It is on a level, or in a holder, or nowhere. Only `space/placement.ts` writes these five. */
  level: Level | undefined;
  x = 0;
  y = 0;
  holder: Entity | undefined;
  readonly contents = new Contents();
  /**
   * From its removal until the present action is done: a stand-in where it was. The hooks that were at work on it can
   * then finish, while the level no longer knows of it.
   */
  lastPlace: Entity | undefined;

  /** Health is kept as what is missing, so that an edit to `max_hp` leaves the wounds as they were. */
  wounds: Numeric = 0;
  count = 1;
  asleep = false;
  /** Its holder's `contents` writes this. */
  equipped = false;
  /** Its level was furnished with it, and nobody has picked it up. */
  planned = false;
  /** The tick of its next action. */
  readyAt = 0;
  /** The tick under which the schedule has queued it. Any other entry of it there is stale. */
  queuedAt = NOT_QUEUED;
  /** One bit for each player who has seen it where it lies. */
  noticedBy = 0;
  /** For a corpse, the id of the monster. */
  was: string | undefined;
  /** The mod whose code spawned it. Only `setMaker` writes this. */
  maker: string | undefined;
  player: Player | undefined;
  group: Group | undefined;
  windUp: WindUp | undefined;

  /** These are made on first use, as most entities need none. */
  overrides: Map<string, unknown> | undefined;
  overrideBytes = 0;
  /** The fields that its equipment and statuses set outright. */
  fixedFields: ReadonlySet<string> | undefined;
  /** Overrides that the loaded mods cannot make sense of, kept for when the mod that could comes back. */
  dormantOverrides: Map<string, unknown> | undefined;
  /** Turns left, by status id. */
  statuses: Map<string, Numeric> | undefined;
  feuds: Set<Entity> | undefined;
  /** Each mod's table, by mod id. */
  data: Map<string, object> | undefined;
  /** Each behaviour entry's table. */
  memories: Map<string, object> | undefined;
  /** How far it is in each entry's script. */
  scripts: Map<string, ScriptRun> | undefined;

  constructor(
    readonly id: number,
    /** Its definition's kind and id, kept also while that is gone. */
    readonly source: { readonly kind: string; readonly id: string },
    /** Undefined for a placeholder: an entity whose mod is not loaded. */
    readonly definition: Definition | undefined,
    readonly born: number,
    /** The definition's fields after overrides, flags, equipment and statuses. `refreshFields` keeps it so. */
    public fields: EntityFields & Values,
  ) {
    this.kind = definition?.kind ?? "placeholder";
    this.blocks = this.kind === "monster";
  }

  get hp(): Numeric {
    return this.dead ? 0 : greatest(1, minus(this.fields.max_hp, this.wounds));
  }

  /** The entity that stands on a level, if any does: itself, or its outermost holder. */
  get outermost(): Entity {
    return this.holder?.outermost ?? this.lastPlace ?? this;
  }
}

export function byId(a: Entity, b: Entity): number {
  return a.id - b.id;
}
