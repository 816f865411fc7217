import { batch, signal } from "@preact/signals";
import { type GeneratedMap, type MapSource, seedInSeries, type SourceInfo } from "../../../../src/protocol/maps.ts";
import type { ModSet } from "../../../../src/protocol/mods.ts";
import { type Problem, problemAt } from "../../../../src/protocol/problem.ts";
import type { VaultUses } from "../../../../src/protocol/vault-uses.ts";
import { type Generated, type MapsClient, type MapsContent, WorkerLost } from "../../../../worker/maps-client.ts";
import { loadChoice, type ModChoice } from "./mods.ts";

export const SHEET_SIZE = 12;
/** However fast the jobs come, each gets this many sheet levels, so that the sheet moves with a slider. */
const FEWEST_A_PASS = 4;
/** A worker that is still on an outdated level after this long is replaced. */
const STALE_MS = 1500;

/** All that decides a level but its seed. */
export interface Design {
  readonly mods: ModChoice;
  /** The mod that defines the source. */
  readonly owner: string;
  readonly source: MapSource;
  readonly depth: number | undefined;
  /** The id of the vault that the source shows as a fixed map. If that does not load, no level is made in its place. */
  readonly vault?: string | undefined;
}

export interface Job {
  readonly design: Design;
  readonly seed: string;
  readonly steps: boolean;
  /** The first seed of the contact sheet, if one is wanted. */
  readonly sheet: string | undefined;
  /** Of the recipes that have the vault as a sample, the id of the one to prefer for the sheet. */
  readonly sampler?: string | undefined;
}

export interface Outcome extends Generated {
  readonly job: Job;
  readonly info: SourceInfo | undefined;
  readonly loadProblems: readonly Problem[];
  readonly uses?: VaultUses | undefined;
  /** The id of a recipe that has the vault as a sample. The sheet then shows that recipe's levels. */
  readonly sampler?: string | undefined;
}

interface Thumbnail {
  readonly design: Design;
  readonly seed: string;
  /** Absent if the level failed. */
  readonly map: GeneratedMap | undefined;
  readonly failure?: string | undefined;
}

type Lab = Pick<MapsClient, "load" | "inspect" | "vaultUses" | "generate" | "stop">;

/** Works on the latest job alone: its level first, and then its contact sheet. */
export class LevelGenerator {
  /** Of the latest load in which the owner did not fail, so that a typo in the Lua does not empty the form. */
  readonly content = signal<MapsContent | undefined>(undefined);
  readonly loadFailed = signal(false);
  readonly outcome = signal<Outcome | undefined>(undefined);
  /** The latest outcome that has a map. */
  readonly lastGood = signal<Outcome | undefined>(undefined);
  readonly sheet = signal<readonly (Thumbnail | undefined)[]>(Array.from({ length: SHEET_SIZE }, () => undefined));

  /** The mods that were last loaded bring no game. */
  isDefaultAdded = false;

  #loaded: { readonly choice: ModChoice; readonly mods: ModSet } | undefined;
  #job: Job | undefined;
  #isWorking = false;
  #isGenerating = false;
  #staleTimer: ReturnType<typeof setTimeout> | undefined;
  #slot = 0;

  constructor(private readonly lab: Lab) {}

  request(job: Job): void {
    this.#job = job;
    if (this.#isGenerating) this.#staleTimer ??= setTimeout(() => this.lab.stop(), STALE_MS);
    if (!this.#isWorking) void this.#work();
  }

  /** Ends the worker, until the next job. */
  stop(): void {
    this.#job = undefined;
    this.lab.stop();
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    for (let job = this.#job, done; job && job !== done; done = job, job = this.#job) {
      try {
        await this.#fill(job);
      } catch (error) {
        if (!(error instanceof WorkerLost)) reportError(error);
        else if (error.reason !== "stopped") this.#lose(job, error);
      }
    }
    this.#isWorking = false;
  }

  async #fill(job: Job): Promise<void> {
    const { mods, owner, source, vault } = job.design;
    if (this.#loaded?.choice !== mods) {
      const game = await loadChoice(mods, (set) => this.lab.load(set), this.isDefaultAdded);
      [this.#loaded, this.isDefaultAdded] = [{ choice: mods, mods: game.mods }, game.isDefaultAdded];
    }
    const content = await this.lab.load(this.#loaded.mods);
    const isLoaded = content.report.mods.some(({ manifest }) => manifest.id === owner);
    batch(() => {
      this.loadFailed.value = content.report.failed.length > 0;
      if (isLoaded || !this.content.peek()) this.content.value = content;
    });
    if (this.#job?.design.mods !== mods) return;

    const info = isLoaded ? await this.lab.inspect(source) : undefined;
    const isDrawn = vault !== undefined;
    const uses = isDrawn ? await this.lab.vaultUses(vault) : undefined;
    const samplers = uses?.namings.flatMap(({ recipe, isParam }) => (isParam ? recipe : [])) ?? [];
    const sampler = samplers.find((id) => id === job.sampler) ?? samplers.at(-1);
    const known = { job, info, loadProblems: content.report.problems, uses, sampler };
    if (!info?.depths || (isDrawn && info.problems.length > 0)) {
      this.outcome.value = { ...known, problems: isDrawn ? [] : (info?.problems ?? []), console: [] };
      return;
    }
    const depth = depthIn(info.depths, job.design.depth);
    const level = await this.#generate({ source, depth, seed: job.seed, steps: job.steps, overlays: true });
    batch(() => {
      this.outcome.value = { ...known, ...level };
      if (level.map) this.lastGood.value = this.outcome.value;
    });
    if (job.sheet === undefined) return;
    if (!isDrawn) return this.#fillSheet(job, job.sheet, source, depth);
    if (sampler === undefined) return;
    const recipe: MapSource = { type: "recipe", id: sampler };
    await this.#fillSheet(job, job.sheet, recipe, depthIn((await this.lab.inspect(recipe)).depths, job.design.depth));
  }

  /** Goes on from where the last pass stopped, so that the last thumbnails are redrawn too. */
  async #fillSheet(job: Job, first: string, source: MapSource, depth: number): Promise<void> {
    const { design } = job;
    const started = performance.now();
    for (let count = 0; count < SHEET_SIZE; count++) {
      const hadItsShare = count >= FEWEST_A_PASS || performance.now() - started > STALE_MS / 10;
      if (!this.#job || (this.#job !== job && hadItsShare)) return;
      const [slot, seed] = [this.#slot, seedInSeries(first, this.#slot)];
      const shown = this.sheet.peek()[slot];
      if (shown?.design !== design || shown.seed !== seed) {
        const { map, problems } = await this.#generate({ source, seed, depth });
        const failure = problems.find(({ severity }) => severity === "error")?.message;
        this.sheet.value = this.sheet.peek().with(slot, { design, seed, map, failure });
      }
      this.#slot = (slot + 1) % SHEET_SIZE;
    }
  }

  async #generate(request: Parameters<Lab["generate"]>[0]): Promise<Generated> {
    this.#isGenerating = true;
    try {
      return await this.lab.generate(request);
    } finally {
      this.#isGenerating = false;
      clearTimeout(this.#staleTimer);
      this.#staleTimer = undefined;
    }
  }

  #lose(job: Job, { message }: WorkerLost): void {
    const problem = problemAt({ mod: "", file: "", line: 1 }, `${message} It starts again with your next change.`);
    this.outcome.value = { job, info: undefined, loadProblems: [], problems: [problem], console: [] };
  }
}

/** The nearest depth that a source has. */
function depthIn(depths: SourceInfo["depths"], wanted = 0): number {
  return Math.min(Math.max(wanted, depths?.first ?? 1), depths?.last ?? 1);
}
