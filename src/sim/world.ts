import type { Seat } from "../protocol/clock.ts";
import type { Order } from "../protocol/command.ts";
import type { Effect, Message, Outcome } from "../protocol/frame.ts";
import type { LevelAddress, LevelPlan } from "../protocol/plan.ts";
import type { Choices } from "./choices.ts";
import { Consequences } from "./consequences.ts";
import type { Content } from "../schema/definition.ts";
import type { Conversation } from "./dialogue/state.ts";
import type { Entity } from "./entity.ts";
import type { Group } from "./groups.ts";
import type { Game } from "./kinds/game.ts";
import type { Level } from "./level.ts";
import type { QuestProgress } from "./quests/progress.ts";
import type { Probe, Scripts } from "./scripts.ts";
import { Streams } from "./streams.ts";
import type { ClockState } from "./time/clock-state.ts";
import { Schedule } from "./time/schedule.ts";
import { Timers } from "./time/timers.ts";

export interface Player {
  readonly index: number;
  readonly entity: Entity;
  readonly seat: Seat;
  outcome: Outcome;
  /** Has ended this round's turn. */
  ready: boolean;
  /** Those held, under the clock of accumulated turns. */
  turns: number;
  /** The bot's saved table. */
  readonly memory: object;
  readonly log: Message[];
  /** The open one, and then those that wait. */
  conversations?: Conversation[];
  /** By dialogue, the choices with `once` that they have made. */
  chosen?: Map<string, Set<string>>;
  /** In the order that they began. */
  quests?: Map<string, QuestProgress>;
  /** What the player saw happen in the present step. It is not saved. */
  readonly effects: Effect[];
  /** Something during the current command should stop it from repeating. It is not saved. */
  disturbed?: boolean;
  /** The screen that a hook has opened during the current command. It is not saved. */
  shown?: Order;
  /** The present step is one on the way to somewhere else, or the action that an `on_bump` gave. Neither is saved. */
  isPassing?: boolean;
  isBumping?: boolean;
  /** A conversation is on its way to its next line. It is not saved. */
  isReplying?: boolean;
}

/** All the state of one game. The functions in the folders beside this file change it. */
export class World {
  readonly streams: Streams;
  readonly consequences: Consequences;
  readonly schedule = new Schedule();

  /** What was chosen before the game. */
  choices: Choices = {};
  /** As the stage that the game began on has it. */
  keepsSides = false;
  turn = 0;
  /** In ticks; see `TICKS_PER_TURN`. */
  time = 0;
  clock: ClockState = { pace: 1, backlog: 0 };
  /** The last number given to an entity, a group or a message. */
  serial = { entity: 0, group: 0, message: 0 };
  readonly players: Player[] = [];
  /** In the order of their ids. */
  readonly entities = new Map<number, Entity>();
  readonly levels = new Map<string, Level>();
  readonly groups = new Map<number, Group>();
  readonly timers = new Timers();
  /** How often each hook has failed since the last reload, by its key. */
  readonly failures = new Map<string, number>();

  /** How many of the entities each mod has made. */
  readonly madeBy = new Map<string, number>();
  /** The sum of the entities' `overrideBytes`. */
  overrideBytes = 0;

  /** These three spare each turn a walk over all entities. */
  readonly corpses = new Set<Entity>();
  readonly afflicted = new Set<Entity>();
  /** It may still hold some whose wind-up has ended in this turn. */
  readonly windingUp = new Set<Entity>();

  /** Only a world that is run again to be studied has one. */
  probe: Probe | undefined;
  /** Set by tools that keep score. It hears of the health that each blow takes. */
  onDamage: ((target: Entity, lost: number) => void) | undefined;

  constructor(
    readonly content: Content,
    readonly scripts: Scripts,
    /** Undefined when the level cannot be made, which has then been reported. */
    readonly planLevel: (address: LevelAddress) => LevelPlan | undefined,
    readonly game: Game,
    readonly seed: string,
  ) {
    this.streams = new Streams(seed);
    this.consequences = new Consequences(scripts);
  }

  /** Time passes only on levels that hold a player. */
  isActive(level: Level | undefined): boolean {
    return level === undefined || this.players.some((player) => player.entity.level === level);
  }

  activeLevels(): Level[] {
    return [...new Set(this.players.flatMap((player) => player.entity.level ?? []))];
  }
}
