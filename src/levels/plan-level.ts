import { Random } from "../grid/random.ts";
import type { LevelAddress, LevelPlan } from "../protocol/plan.ts";
import { Mistake, type Problem, problemAt } from "../protocol/problem.ts";
import { didYouMean } from "../protocol/suggestion.ts";
import type { Content } from "../schema/definition.ts";
import { furnish } from "./furnishing/furnish.ts";
import { chooseStyles } from "./furnishing/level-styles.ts";
import { missingStyles } from "./furnishing/missing-styles.ts";
import { type Floorplan, makeFloorplan } from "./geometry/floorplan.ts";
import type { LevelJob } from "./job.ts";
import { BRANCH } from "./kinds/branch.ts";
import { RECIPE } from "./kinds/recipe.ts";
import type { LevelMaker } from "./maker.ts";
import { goalsOf } from "./measures/goals.ts";
import { MeasuredLevel } from "./measures/measuring.ts";
import { meetGoals, type Try } from "./measures/tries.ts";
import type { Recipe } from "./recipe-fields.ts";
import { type LevelOutline, outlineOfBranch, outlineOfRecipe } from "./level-outline.ts";
import { streamKey } from "./seed-names.ts";
import type { StepRecorder } from "./steps.ts";

export interface PlanOptions {
  /** Stands in for the recipe that the address names, which then need not be loaded. */
  readonly recipe?: Recipe | undefined;
  readonly recorder?: StepRecorder | undefined;
  /** The first try will do. */
  readonly ignoresGoals?: boolean;
}

export interface PlanResult {
  /** Absent after an error. Where no level met the goals, it is the nearest, so that a game can go on. */
  readonly plan?: LevelPlan;
  /** What the plan was furnished from. */
  readonly floorplan?: Floorplan;
  readonly level?: MeasuredLevel;
  /** How many levels were made to meet the goals. Absent for a recipe that has none. */
  readonly tries?: number;
  /** The one that was followed, which in a branch depends on the depth. */
  readonly recipe?: Recipe;
  readonly problems: Problem[];
}

/** Makes one level. The same mods, seed and address always give the same plan. */
export function planLevel(
  seed: string,
  address: LevelAddress,
  maker: LevelMaker,
  options: PlanOptions = {},
): PlanResult {
  const { content } = maker;
  const outline = outlineAt(content, seed, address, options.recipe);
  if ("message" in outline) return { problems: [outline] };

  const key = streamKey(content, address, outline.recipe);
  // Whoever asks for a recipe by itself has chosen the seed, but a game's seed is only the default of its levels.
  const ownSeed = (address.kind === "branch" ? outline.recipe.fields.random_seed : undefined) ?? seed;
  const make = (attempt: number): Try => {
    // The first try is the level that the recipe gives with no goal.
    const name = attempt === 1 ? key : `${key} try ${attempt}`;
    return tryLevel(`${ownSeed} ${name}`, {
      maker,
      gameSeed: seed,
      address,
      content,
      outline,
      seed: ownSeed,
      key,
      recorder: options.recorder,
      stream: (purpose) => Random.fromSeed(ownSeed, `${name}: ${purpose}`),
      populate: (plan) => maker.populate(seed, address, plan),
    });
  };
  // A final map is no level of the layout's, so the goals are not meant for it.
  const goals = outline.isFinalMap || options.ignoresGoals ? [] : goalsOf(content, outline.recipe).goals;
  const { level, problems, tries } = meetGoals(goals, make, maker.spent);
  if (level === undefined) return { problems };
  const { plan, floorplan } = level;
  return { plan, floorplan, level, ...(goals.length > 0 && { tries }), recipe: outline.recipe, problems };
}

function tryLevel(spawnSeed: string, given: Omit<LevelJob, "warn">): Try {
  const missing = missingStyles(given.content, given.outline);
  const problems = [...missing];
  const job: LevelJob = {
    ...given,
    warn(origin, message) {
      if (problems.every((known) => known.message !== message)) problems.push(problemAt(origin, message, "warning"));
    },
  };
  try {
    // The layout runs even without the styles, so that its own mistake is reported with theirs.
    const floorplan = makeFloorplan(job);
    if ("message" in floorplan) return { problems: [...problems, floorplan] };
    if (missing.length > 0) return { problems };
    const plan = { ...furnish(job, floorplan, chooseStyles(job)), spawnSeed };
    return { level: new MeasuredLevel(job, plan, floorplan), problems };
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    return { problems: [...problems, problemAt(job.outline.recipe.origin, error.message)] };
  }
}

function outlineAt(
  content: Content,
  seed: string,
  address: LevelAddress,
  standIn: Recipe | undefined,
): LevelOutline | Problem {
  const { kind, id, depth } = address;
  const recipe = kind === "recipe" ? (standIn ?? content.find(RECIPE, id)) : undefined;
  const branch = kind === "branch" ? content.find(BRANCH, id) : undefined;
  const outline = recipe
    ? outlineOfRecipe(content, recipe, address)
    : branch && outlineOfBranch(content, seed, branch, depth);
  if (outline !== undefined) return outline;

  const origin = (recipe ?? branch)?.origin;
  if (origin !== undefined) return problemAt(origin, `${kind} "${id}" has no level at depth ${depth}.`);
  const known = (kind === "recipe" ? content.all(RECIPE) : content.all(BRANCH)).map((definition) => definition.id);
  return problemAt({ mod: "", file: id, line: 1 }, `there is no ${kind} "${id}".${didYouMean(id, known)}`);
}
