import { computed, effect, signal } from "@preact/signals";
import { seedInSeries } from "../../../../src/protocol/maps.ts";
import type { ModSource } from "../../../../src/protocol/mods.ts";
import type { Problem } from "../../../../src/protocol/problem.ts";
import { MapsClient } from "../../../../worker/maps-client.ts";
import { type Cleanup, cleanups, later } from "../../../ui/cleanup.ts";
import { type Design, LevelGenerator, type Job, type Outcome, SHEET_SIZE } from "./generator.ts";
import type { Maps } from "./maps.ts";
import { type ModChoice, pathFor } from "./mods.ts";
import type { Subject } from "./subject.ts";

/** Loading mods costs far more than a level, so it waits for a pause in the typing. */
const TYPING_PAUSE_MS = 150;

/** The levels that the subject gives, and the problems in making them. */
export class Levels {
  readonly generator = new LevelGenerator(new MapsClient());
  readonly showsSteps = signal(false);
  readonly #depth = computed(() => this.maps.route.address.value.depth);
  #previous: Design | undefined;
  #sheetStart = "";

  /** A new object only when the levels might differ. */
  readonly design = computed((): Design | undefined => {
    const [subject, previous] = [this.maps.subject.value, this.#previous];
    if (!subject) return undefined;
    const latest = this.maps.mods.around(subject.mod);
    // The recipe goes to the worker as text, so a change to it needs no new load, unless it is what broke the last.
    const ignored = this.generator.loadFailed.peek() ? undefined : `${subject.mod.name}/${subject.recipePath}`;
    const mods = previous && sameMods(previous.mods, latest, ignored) ? previous.mods : latest;
    const [source, depth] = [subject.source, this.#depth.value];
    if (previous?.mods === mods && previous.depth === depth && sameJson(previous.source, source)) return previous;
    const vault = subject.kind === "vault" ? subject.id : undefined;
    this.#previous = { mods, owner: subject.mod.name, source, depth, vault };
    return this.#previous;
  });

  /** The contact sheet keeps its seeds while the shown seed is one of them. */
  readonly sheetSeeds = computed((): readonly string[] => {
    const seed = this.maps.seed.value;
    const series = (): string[] => Array.from({ length: SHEET_SIZE }, (_, at) => seedInSeries(this.#sheetStart, at));
    if (this.#sheetStart === "" || !series().includes(seed)) this.#sheetStart = seed;
    return series();
  });

  /** The result of the latest job for this subject. It may be one edit behind. */
  readonly outcome = computed(() => this.#ofSubject(this.generator.outcome.value));
  /** While there is an error, the level from before it is still shown. */
  readonly lastGood = computed(() => this.#ofSubject(this.generator.lastGood.value));

  /** The number of the level on show. Undefined while the recipe has an error. */
  readonly depth = computed(() => {
    const depths = this.outcome.value?.info?.depths;
    return depths && Math.min(Math.max(this.#depth.value ?? 0, depths.first), depths.last);
  });

  /** The level that the recipe and the seed now give. Beside a sample, it is the one that is marked among the twelve. */
  readonly currentMap = computed(() => {
    const { job, map, sampler } = this.outcome.value ?? {};
    const made = sampler === undefined ? [job && { ...job, map }] : this.generator.sheet.value;
    return made.find((each) => each?.design === this.design.value && each?.seed === this.maps.seed.value)?.map;
  });

  readonly problems = computed((): readonly Problem[] => {
    const [subject, outcome] = [this.maps.subject.value, this.outcome.value];
    return subject && outcome ? problemsOf(subject, outcome) : [];
  });

  constructor(private readonly maps: Pick<Maps, "route" | "mods" | "subject" | "seed">) {}

  /** The mods that a subject's levels are made with. */
  modsOnShow({ mod }: Subject): readonly ModSource[] {
    const { mods, chosen } = this.maps.mods.around(mod);
    return this.generator.isDefaultAdded ? mods : chosen;
  }

  problemsIn(mod: string, path: string): Problem[] {
    return this.problems.value.flatMap((problem) => {
      const here = [problem, ...(problem.traceback ?? [])].find((origin) => origin.mod === mod && origin.file === path);
      return here ? [{ ...problem, line: here.line }] : [];
    });
  }

  /** Keeps the generator at work on what the view shows. */
  follow(): Cleanup {
    let requested: Job | undefined;
    const stop = effect(() => {
      const design = this.design.value;
      if (!design) return undefined;
      const isLevel = this.maps.route.address.value.kind !== "vault";
      const sheet = this.sheetSeeds.value[0];
      const sampler = this.maps.route.lastRecipe;
      const job = { design, seed: this.maps.seed.value, steps: isLevel && this.showsSteps.value, sheet, sampler };
      const isEdit = requested !== undefined && requested.design.mods !== design.mods;
      return later(isEdit ? TYPING_PAUSE_MS : 0, () => this.generator.request((requested = job)));
    });
    return cleanups(stop, () => this.generator.stop());
  }

  /** Whether this is the present design, or an earlier one of the same subject. */
  isOfSubject(earlier: Design): boolean {
    return sameJson({ ...earlier.source, text: "" }, { ...this.design.value?.source, text: "" });
  }

  #ofSubject(outcome: Outcome | undefined): Outcome | undefined {
    return outcome && this.isOfSubject(outcome.job.design) ? outcome : undefined;
  }
}

/** Errors first. Load problems in the recipe itself are left out, as the lab has checked its newer text. */
function problemsOf(shown: Subject, result: Outcome): Problem[] {
  const ofLoad = result.loadProblems.filter(({ mod, file, severity }) => {
    if (mod === shown.mod.name && file === shown.recipePath) return result.info === undefined;
    return severity === "error" || (mod === shown.mod.name && !file.endsWith(".recipe"));
  });
  const isOfText = ({ mod, file }: Problem): boolean =>
    mod === shown.mod.name && file === pathFor("recipe", shown.name);
  const ofLevel = (isNoLevel(result) ? [] : result.problems).map((each) =>
    shown.file && isOfText(each) ? { ...each, file: shown.file.path } : each,
  );
  const unique = new Map([...ofLevel, ...ofLoad].map((each) => [`${each.file}:${each.line} ${each.message}`, each]));
  return [...unique.values()].toSorted((a, b) => Number(a.severity !== "error") - Number(b.severity !== "error"));
}

/**
 * Every vault is also made as a level of its own. What is wrong with that level is no fault of a sample, nor of a room
 * whose way back round a one-way cell lies outside it.
 */
function isNoLevel({ uses, sampler, map }: Outcome): boolean {
  if (!uses || uses.namings.some(({ isParam }) => !isParam)) return false;
  return sampler !== undefined || (uses.obstacles.length === 0 && (map?.oneWays ?? []).length > 0);
}

function sameJson(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function sameMods(one: ModChoice, other: ModChoice, ignored: string | undefined): boolean {
  if (one.chosen.length !== other.chosen.length) return false;
  if (one.mods.length !== other.mods.length || !sameJson(one.settings, other.settings)) return false;
  return one.mods.every(({ name, files }) => {
    const twin = other.mods.find((mod) => mod.name === name)?.files;
    if (twin?.size !== files.size) return false;
    return [...files].every(([path, bytes]) => twin.get(path) === bytes || `${name}/${path}` === ignored);
  });
}
