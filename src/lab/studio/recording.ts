import type { StartOptions } from "../../protocol/command.ts";
import type { ModSet } from "../../protocol/mods.ts";
import type { Moment } from "../../protocol/studio.ts";
import type { Step } from "./step.ts";

/** A snapshot from which the steps after it can be made again, and the mods that they ran under. */
export interface Mark {
  readonly step: number;
  readonly bytes: Uint8Array;
  readonly mods: ModSet;
}

export interface RecordingLimits {
  readonly steps: number;
  readonly bytes: number;
  readonly edits: number;
}

const RECORDING_LIMITS: RecordingLimits = { steps: 10_000, bytes: 64 << 20, edits: 200 };

const FIRST_SPACING = 8;
/** With marks further apart than this a jump would drag, so the oldest steps go instead. */
const WIDEST_SPACING = 64;

/** The steps of one game, with snapshots along the way, in bounded room. */
export class Recording {
  /** How step 0 was made. A game that was restored has none. */
  opening: { readonly mods: ModSet; readonly options: StartOptions } | undefined;
  #marks: [Mark, ...Mark[]];
  #steps: Step[];
  #spacing = FIRST_SPACING;

  constructor(
    mark: Omit<Mark, "step">,
    start: Step,
    private readonly limits = RECORDING_LIMITS,
  ) {
    this.#marks = [{ ...mark, step: 0 }];
    this.#steps = [start];
  }

  get first(): number {
    return this.#marks[0].step;
  }

  get last(): number {
    return this.first + this.#steps.length - 1;
  }

  /** The earliest step that can be made again. */
  get firstRunnable(): number {
    return this.first === 0 && this.opening ? 0 : this.first + 1;
  }

  get bytes(): number {
    const marks = this.#marks.reduce((sum, { bytes }) => sum + bytes.length, 0);
    return this.#steps.reduce((sum, { spots }) => sum + spots.byteLength, marks);
  }

  /** The steps after which the mods changed. */
  get edits(): number[] {
    return this.#marks.filter((_, index) => this.#isEdit(index)).map(({ step }) => step);
  }

  step(index: number): Step {
    const step = this.#steps[index - this.first];
    if (step === undefined) throw new RangeError(`Step ${index} is not recorded.`);
    return step;
  }

  stepsFrom(index: number): Step[] {
    return this.#steps.slice(index - this.first);
  }

  moment(step: number): Moment {
    return { step, turn: this.step(step).turn };
  }

  clamp(step: number): number {
    return Math.min(this.last, Math.max(this.first, Math.round(step) || 0));
  }

  /** The latest mark at or before a step. */
  markAt(step: number): Mark {
    return this.#marks.findLast((mark) => mark.step <= step) ?? this.#marks[0];
  }

  /** The mods that made a step. */
  modsOf(step: number): ModSet {
    return step === 0 && this.opening ? this.opening.mods : this.markAt(step - 1).mods;
  }

  append(step: Step, snapshot: () => Uint8Array): void {
    this.#steps.push(step);
    const latest = this.markAt(this.last);
    if (this.last - latest.step >= this.#spacing) this.mark(snapshot(), latest.mods);
  }

  /** Notes the world after the last step, and the mods that go on from it. */
  mark(bytes: Uint8Array, mods: ModSet): void {
    const place = this.#marks.findLastIndex(({ step }) => step < this.last) + 1;
    this.#marks.splice(place, 1, { step: this.last, bytes, mods });
    this.#fit();
  }

  /** Forgets all after a step. */
  cut(step: number): void {
    this.#steps.length = step - this.first + 1;
    this.#marks.length = this.#marks.findLastIndex((mark) => mark.step <= step) + 1;
  }

  #isEdit(index: number): boolean {
    return index > 0 && this.#marks[index]?.mods !== this.#marks[index - 1]?.mods;
  }

  #fit(): void {
    const { steps, bytes, edits } = this.limits;
    while (this.bytes > bytes && this.#spacing < WIDEST_SPACING) this.#thin();
    while (this.#marks.length > 1 && (this.#steps.length > steps || this.bytes > bytes || this.edits.length > edits)) {
      const { first } = this;
      this.#marks.shift();
      this.#steps.splice(0, this.first - first);
    }
  }

  #thin(): void {
    this.#spacing *= 2;
    const [first, ...rest] = this.#marks;
    let kept = first.step;
    const wanted = rest.filter(({ step }, index) => {
      if (step - kept < this.#spacing && !this.#isEdit(index + 1)) return false;
      kept = step;
      return true;
    });
    this.#marks = [first, ...wanted];
  }
}
