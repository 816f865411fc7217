import type { StartOptions } from "./command.ts";
import type { ModSet } from "./mods.ts";
import { type GameRecord, type RecordPart, REPORTED_STEPS } from "./record.ts";

/** Past `steps`, `bytes` or `edits`, the oldest parts are dropped. */
export interface RecordingLimits {
  readonly steps: number;
  readonly bytes: number;
  /** Changes of mods. */
  readonly edits: number;
  /** This many of the latest steps are kept whatever the limits. */
  readonly kept: number;
  /** Steps between two snapshots that are kept. */
  readonly spacing: number;
}

/** For Play and `tallow run`: a whole game of any usual length. */
export const GAME_RECORD_LIMITS: RecordingLimits = {
  steps: 100_000,
  bytes: 16 << 20,
  edits: 50,
  kept: REPORTED_STEPS,
  spacing: REPORTED_STEPS,
};

const NO_LIMITS: RecordingLimits = { steps: Infinity, bytes: Infinity, edits: Infinity, kept: 0, spacing: 1 };

/** When room is short the spacing doubles, up to this many times its first value. */
const WIDEST_SPACING = 8;

export interface NumberedPart<Step> extends RecordPart<Step> {
  /** The number of the step after which it begins. */
  readonly first: number;
}

interface GrowingPart<Step> extends NumberedPart<Step> {
  steps: Step[];
  isSeamless?: boolean;
  hasError?: boolean;
  /** What the owner keeps for its steps. */
  extraBytes: number;
}

/** A record that grows as a game is played, in bounded room. Step 0 is its beginning. */
export class Recording<Step> {
  #parts: GrowingPart<Step>[] = [];
  #spacing: number;

  constructor(
    record: GameRecord<Step>,
    private readonly limits = NO_LIMITS,
  ) {
    this.#spacing = limits.spacing;
    let first = 0;
    for (const part of record) {
      this.#parts.push({ ...part, steps: [...part.steps], first, extraBytes: 0 });
      first += part.steps.length;
    }
  }

  /** A copy, which later steps do not change. */
  get record(): GameRecord<Step> {
    return this.#parts.map(({ first: _, extraBytes: __, ...part }) => ({ ...part, steps: [...part.steps] }));
  }

  get firstPart(): NumberedPart<Step> {
    return this.#part(0);
  }

  get lastPart(): NumberedPart<Step> {
    return this.#part(-1);
  }

  get first(): number {
    return this.firstPart.first;
  }

  get last(): number {
    return this.lastPart.first + this.lastPart.steps.length;
  }

  /** How step 0 was made. A game that was restored, or has outgrown the limits, has none. */
  get start(): StartOptions | undefined {
    const { from } = this.firstPart;
    return "start" in from ? from.start : undefined;
  }

  /** The earliest step that can be made again. */
  get firstRunnable(): number {
    return this.start ? 0 : this.first + 1;
  }

  /** The steps after which the mods changed. */
  get edits(): number[] {
    return this.#parts
      .filter(({ first }, index) => first > this.first && this.#isEdit(index))
      .map(({ first }) => first);
  }

  get isSnapshotDue(): boolean {
    return this.lastPart.steps.length >= this.#spacing;
  }

  step(index: number): Step {
    const { steps, first } = this.partAt(index - 1);
    const step = steps[index - first - 1];
    if (step === undefined) throw new RangeError(`Step ${index} is not recorded.`);
    return step;
  }

  stepsAfter(index: number): Step[] {
    return this.#parts.flatMap(({ steps, first }) => steps.slice(Math.max(0, index - first)));
  }

  clamp(step: number): number {
    return Math.min(this.last, Math.max(this.first, Math.round(step) || 0));
  }

  /** The part that goes on from a step. */
  partAt(step: number): NumberedPart<Step> {
    return this.#parts.findLast(({ first }) => first <= step) ?? this.firstPart;
  }

  /** The mods that made a step. */
  modsOf(step: number): ModSet {
    return this.partAt(step - 1).mods;
  }

  append(step: Step, extraBytes = 0): void {
    const part = this.#part(-1);
    part.steps.push(step);
    part.extraBytes += extraBytes;
  }

  /** Notes that a mod failed in the last part. */
  markError(): void {
    this.#part(-1).hasError = true;
  }

  /** Notes that the last part was played again from its snapshot, in a new Lua state. */
  markReloaded(): void {
    this.#part(-1).isSeamless = false;
  }

  /** Notes the world after the last step. With `loaded`, the game has been loaded from it under those mods. */
  addSnapshot(snapshot: Uint8Array, loaded?: ModSet): void {
    const { mods, from, steps } = this.lastPart;
    const first = this.last;
    const isRepeat = steps.length === 0 && "snapshot" in from;
    if (isRepeat && loaded === undefined) return;
    if (isRepeat) this.#parts.pop();
    else this.#joinIfNear(this.#parts.length - 1, false);
    this.#parts.push({
      mods: loaded ?? mods,
      from: { snapshot },
      steps: [],
      isSeamless: !loaded,
      first,
      extraBytes: 0,
    });
    this.#fit();
  }

  /** Forgets all after a step. */
  cut(step: number): void {
    this.#parts = this.#parts.filter(({ first }) => first <= step);
    this.#part(-1).steps.length = step - this.lastPart.first;
  }

  #part(index: number): GrowingPart<Step> {
    const part = this.#parts.at(index);
    if (part === undefined) throw new RangeError("A record has at least one part.");
    return part;
  }

  #isEdit(index: number): boolean {
    return index > 0 && this.#part(index).mods !== this.#part(index - 1).mods;
  }

  /** Drops a part's snapshot if the one before it is near. That of a load goes only when room is short, and it is old. */
  #joinIfNear(index: number, isShortOfRoom: boolean): boolean {
    const [part, before] = [this.#part(index), this.#parts[index - 1]];
    const isSpare = isShortOfRoom && !this.#isEdit(index) && this.last - part.first >= this.limits.kept;
    const isNeeded = !part.isSeamless && !isSpare;
    if (isNeeded || !before?.steps.length || before.steps.length >= this.#spacing) return false;
    before.steps = before.steps.concat(part.steps);
    before.hasError ||= part.hasError;
    before.extraBytes += part.extraBytes;
    this.#parts.splice(index, 1);
    return true;
  }

  #fit(): void {
    const { steps, bytes, edits, kept, spacing } = this.limits;
    const isTooLarge = (): boolean => this.#parts.reduce((sum, part) => sum + sizeOf(part), 0) > bytes;
    while (isTooLarge()) {
      for (let index = 1; index < this.#parts.length - 1;) if (!this.#joinIfNear(index, true)) index++;
      if (!isTooLarge() || this.#spacing >= spacing * WIDEST_SPACING) break;
      this.#spacing *= 2;
    }
    const canDrop = (): boolean => this.#parts.length > 1 && this.last - this.#part(1).first >= kept;
    while (canDrop() && (this.last - this.first >= steps || this.edits.length > edits || isTooLarge())) {
      this.#parts.shift();
    }
  }
}

function sizeOf({ from, extraBytes }: GrowingPart<unknown>): number {
  return extraBytes + ("snapshot" in from ? from.snapshot.length : 0);
}
