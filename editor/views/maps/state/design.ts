import { computed, effect, signal } from "@preact/signals";
import { seedInSeries } from "../../../../src/protocol/maps.ts";
import type { ModSet } from "../../../../src/protocol/mods.ts";
import type { Problem } from "../../../../src/protocol/problem.ts";
import { MapsClient } from "../../../../worker/maps-client.ts";
import { address } from "./address.ts";
import { type Design, Generator, type Job, type Outcome, SHEET_SIZE } from "./generator.ts";
import { pathFor } from "./saving.ts";
import { modsAround } from "./mods.ts";
import { recipePathOf, seed, sourceOf, subject } from "./subject.ts";

/** Loading mods costs far more than a level, so it waits for a pause in the typing. */
const TYPING_PAUSE_MS = 150;

export const generator = new Generator(new MapsClient());
export const showsSteps = signal(false);

const depth = computed(() => address.value.depth);
let previous: Design | undefined;

/** A new object only when the levels might differ. */
export const design = computed((): Design | undefined => {
  const shown = subject.value;
  if (!shown) return undefined;
  const latest = modsAround(shown.mod);
  // The recipe goes to the worker as text, so a change to it needs no new load, unless it is what broke the last.
  const passedOver = generator.loadFailed.peek() ? undefined : `${shown.mod.name}/${recipePathOf(shown)}`;
  const mods = previous && sameMods(previous.mods, latest, passedOver) ? previous.mods : latest;
  const next = {
    mods,
    owner: shown.mod.name,
    source: sourceOf(shown),
    depth: depth.value,
    isDrawn: shown.kind === "vault",
  };
  const isSame = previous?.mods === mods && previous.depth === next.depth && sameJson(previous.source, next.source);
  if (!isSame) previous = next;
  return previous;
});

let sheetStart = "";

/** The sheet stays as it is while the seed is one of its own. */
export const sheetSeeds = computed((): readonly string[] => {
  const series = (): string[] => Array.from({ length: SHEET_SIZE }, (_, index) => seedInSeries(sheetStart, index));
  if (sheetStart === "" || !series().includes(seed.value)) sheetStart = seed.value;
  return series();
});

/** What came of the latest job for this subject. It may be one edit behind. */
export const outcome = computed(() => ofSubject(generator.outcome.value));
/** While there is an error, the level from before it stays on show. */
export const lastGood = computed(() => ofSubject(generator.lastGood.value));

/** The level that the recipe and the seed now give. */
export const currentMap = computed(() => {
  const { job, map } = outcome.value ?? {};
  return job?.design === design.value && job?.seed === seed.value ? map : undefined;
});

/** Errors first. What the load said of the recipe is left out, since its text has been checked since. */
export const problems = computed((): readonly Problem[] => {
  const [shown, result] = [subject.value, outcome.value];
  if (!shown || !result) return [];
  const path = recipePathOf(shown);
  const ofLoad = result.loadProblems.filter(({ mod, file, severity }) => {
    if (mod === shown.mod.name && file === path) return result.info === undefined;
    return severity === "error" || (mod === shown.mod.name && !file.endsWith(".recipe"));
  });
  const isOfText = ({ mod, file }: Problem): boolean =>
    mod === shown.mod.name && file === pathFor("recipe", shown.name);
  const ofLevel = result.problems.map((each) =>
    shown.file && isOfText(each) ? { ...each, file: shown.file.path } : each,
  );
  const unique = new Map([...ofLevel, ...ofLoad].map((each) => [`${each.file}:${each.line} ${each.message}`, each]));
  return [...unique.values()].toSorted((a, b) => Number(a.severity !== "error") - Number(b.severity !== "error"));
});

export function problemsIn(mod: string, path: string): Problem[] {
  return problems.value.flatMap((problem) => {
    const here = [problem, ...(problem.traceback ?? [])].find((origin) => origin.mod === mod && origin.file === path);
    return here ? [{ ...problem, line: here.line }] : [];
  });
}

/** Keeps the generator at work on what the view shows, until the function that it returns is called. */
export function followDesign(): () => void {
  let requested: Job | undefined;
  const stop = effect(() => {
    if (!design.value) return undefined;
    const isLevel = address.value.kind !== "vault";
    const sheet = isLevel ? sheetSeeds.value[0] : undefined;
    const job = { design: design.value, seed: seed.value, steps: isLevel && showsSteps.value, sheet };
    const place = (): void => generator.request((requested = job));
    const isEdit = requested !== undefined && requested.design.mods !== job.design.mods;
    const timer = setTimeout(place, isEdit ? TYPING_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  });
  return () => {
    stop();
    generator.rest();
  };
}

/** Whether this is the present design, or an earlier one of the same subject. */
export function isOfSubject(earlier: Design): boolean {
  return sameJson({ ...earlier.source, text: "" }, { ...design.value?.source, text: "" });
}

function ofSubject(result: Outcome | undefined): Outcome | undefined {
  return result && isOfSubject(result.job.design) ? result : undefined;
}

function sameJson(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function sameMods(one: ModSet, other: ModSet, passedOver: string | undefined): boolean {
  if (one.mods.length !== other.mods.length || !sameJson(one.settings, other.settings)) return false;
  return one.mods.every(({ name, files }) => {
    const twin = other.mods.find((mod) => mod.name === name)?.files;
    if (twin?.size !== files.size) return false;
    return [...files].every(([path, bytes]) => twin.get(path) === bytes || `${name}/${path}` === passedOver);
  });
}
