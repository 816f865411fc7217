import { acceptsNone } from "../../formats/recipe/recipe-keys.ts";
import { LAYOUT } from "../../levels/kinds/layout.ts";
import { VAULT } from "../../levels/kinds/vault.ts";
import type { LevelMaker } from "../../levels/maker.ts";
import { uniqueBy } from "../../protocol/grouping.ts";
import { planLevel } from "../../levels/plan-level.ts";
import { NAMING_KEYS } from "../../levels/recipe-check.ts";
import { StepRecorder } from "../../levels/steps.ts";
import { bareName } from "../../protocol/ids.ts";
import type {
  MapRequest,
  MapResult,
  MapSource,
  RecipeChoices,
  SourceInfo,
  SurveyBatch,
  SurveyRow,
} from "../../protocol/maps.ts";
import type { Content, Kind } from "../../schema/definition.ts";
import { mapOverlaysOf, measure } from "./measures.ts";
import { pictureOf, stepOf } from "./picture.ts";
import { recipeCopy } from "./recipe-copy.ts";
import { openSource, textOfRecipe } from "./source.ts";

/** Makes and measures levels outside a game. Bad mods and bad recipes never make it throw. */
export class MapLab {
  constructor(private readonly maker: LevelMaker) {}

  inspect(source: MapSource): SourceInfo {
    const { depths, seed, layout, problems } = openSource(this.maker.content, source);
    return { ...(depths && { depths }), seed, layout, problems };
  }

  generate({ source, seed, depth, steps, overlays }: MapRequest): MapResult {
    const { maker } = this;
    const { content } = maker;
    const { address: first, recipe, problems: own } = openSource(content, source);
    if (first === undefined) return { problems: own };
    const address = { ...first, depth: depth ?? first.depth };
    const recorder = steps ? new StepRecorder() : undefined;
    const { plan, floorplan, recipe: followed, problems } = planLevel(seed, address, maker, { recipe, recorder });
    return {
      ...(followed && { recipeText: textOfRecipe(followed), copy: recipeCopy(content, followed, seed, address) }),
      ...(plan && floorplan && { map: pictureOf(content, seed, address, plan, floorplan) }),
      ...(plan && floorplan && overlays && { overlays: mapOverlaysOf(content, plan, floorplan) }),
      ...(recorder && { steps: recorder.steps.map((step) => stepOf(content, step)) }),
      problems: [...own, ...problems],
    };
  }

  /** One batch of a survey. To show progress, or to be able to cancel, ask for a few seeds at a time. */
  survey(source: MapSource, seeds: readonly string[], depth?: number): SurveyBatch {
    const { maker } = this;
    const { address: first, recipe, problems: own } = openSource(maker.content, source);
    if (first === undefined) return { rows: [], problems: own };
    const address = { ...first, depth: depth ?? first.depth };
    const others = [...own];
    const rows = seeds.flatMap((seed): SurveyRow[] => {
      const { plan, floorplan, problems } = planLevel(seed, address, maker, { recipe });
      const failure = problems.find(({ severity }) => severity === "error");
      others.push(...problems.filter((problem) => problem !== failure));
      if (plan && floorplan) return [{ seed, measures: measure(maker.content, plan, floorplan) }];
      return failure ? [{ seed, failure }] : [];
    });
    return { rows, problems: uniqueBy(others, ({ line, message }) => `${line} ${message}`) };
  }
}

export function recipeChoices(content: Content): RecipeChoices {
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
