import { acceptsNone } from "../../formats/recipe/recipe-keys.ts";
import { LAYOUT } from "../../levels/kinds/layout.ts";
import { VAULT } from "../../levels/kinds/vault.ts";
import type { LevelMaker } from "../../levels/maker.ts";
import { bareName } from "../../schema/ids.ts";
import { planLevel } from "../../levels/plan-level.ts";
import { NAMING_KEYS } from "../../levels/recipe-check.ts";
import { StepRecorder } from "../../levels/steps.ts";
import type {
  MapLab,
  MapRequest,
  MapResult,
  MapSource,
  RecipeChoices,
  SurveyBatch,
  SurveyRow,
} from "../../protocol/maps.ts";
import type { Content, Kind } from "../../schema/definition.ts";
import { histograms } from "./histograms.ts";
import { mapOverlaysOf, measure } from "./measures.ts";
import { pictureOf, stepOf } from "./picture.ts";
import { openSource, textOfRecipe } from "./source.ts";

export function createMapLab(maker: LevelMaker): MapLab {
  return {
    choices: () => choicesOf(maker.content),
    inspect(source) {
      const { depths, seed, layout, problems } = openSource(maker.content, source);
      return { ...(depths && { depths }), seed, layout, problems };
    },
    generate: (request) => generate(maker, request),
    survey: (source, seeds, depth) => survey(maker, source, seeds, depth),
    histograms,
  };
}

function generate(maker: LevelMaker, request: MapRequest): MapResult {
  const { content } = maker;
  const { address: first, recipe, problems: own } = openSource(content, request.source);
  if (first === undefined) return { problems: own };
  const address = { ...first, depth: request.depth ?? first.depth };
  const recorder = request.steps === true ? new StepRecorder() : undefined;
  const { plan, floorplan, recipe: followed, problems } = planLevel(request.seed, address, maker, { recipe, recorder });
  return {
    ...(followed && { recipeText: textOfRecipe(followed) }),
    ...(plan && floorplan && { map: pictureOf(content, request.seed, address, plan, floorplan) }),
    ...(plan && floorplan && request.overlays === true && { overlays: mapOverlaysOf(content, plan, floorplan) }),
    ...(recorder && { steps: recorder.steps.map((step) => stepOf(content, step)) }),
    problems: [...own, ...problems],
  };
}

function survey(
  maker: LevelMaker,
  source: MapSource,
  seeds: readonly string[],
  depth: number | undefined,
): SurveyBatch {
  const { address: first, recipe, problems: own } = openSource(maker.content, source);
  if (first === undefined) return { rows: [], problems: own };
  const address = { ...first, depth: depth ?? first.depth };
  const others = new Map(own.map((problem) => [`${problem.line} ${problem.message}`, problem]));
  const rows = seeds.flatMap((seed): SurveyRow[] => {
    const { plan, floorplan, problems } = planLevel(seed, address, maker, { recipe });
    const failure = problems.find(({ severity }) => severity === "error");
    for (const problem of problems) if (problem !== failure) others.set(`${problem.line} ${problem.message}`, problem);
    if (plan && floorplan) return [{ seed, measures: measure(maker.content, plan, floorplan) }];
    return failure ? [{ seed, failure }] : [];
  });
  return { rows, problems: [...others.values()] };
}

function choicesOf(content: Content): RecipeChoices {
  /** A name is bare unless two mods have it. */
  function namesIn(kind: Kind<unknown>): string[] {
    const ids = content.all(kind).map(({ id }) => id);
    const bare = ids.map(bareName);
    return ids.map((id) => (bare.indexOf(bareName(id)) === bare.lastIndexOf(bareName(id)) ? bareName(id) : id)).sort();
  }
  const styles = [...NAMING_KEYS].map(([key, kind]): [string, string[]] => [
    key,
    [...namesIn(kind), ...(acceptsNone(key) ? ["none"] : [])],
  ]);
  return {
    names: { ...Object.fromEntries(styles), final_map: namesIn(VAULT), fixed_map: namesIn(VAULT) },
    layouts: content.all(LAYOUT).map(({ id, fields }) => ({
      id,
      description: fields.description ?? "",
      params: fields.params,
      origin: fields.generate.origin,
    })),
  };
}
