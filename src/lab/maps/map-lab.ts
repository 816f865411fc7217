import { acceptsNone } from "../../formats/recipe/recipe-keys.ts";
import { LAYOUT } from "../../levels/kinds/layout.ts";
import { VAULT } from "../../levels/kinds/vault.ts";
import type { LevelMaker } from "../../levels/maker.ts";
import { measuresOf } from "../../levels/measures/measuring.ts";
import { uniqueBy } from "../../protocol/grouping.ts";
import { planLevel, type PlanResult } from "../../levels/plan-level.ts";
import { NAMING_KEYS } from "../../levels/recipe-check.ts";
import { StepRecorder } from "../../levels/steps.ts";
import { emptyHeatMap } from "../../protocol/heat-map.ts";
import { bareName } from "../../protocol/ids.ts";
import type {
  MapRequest,
  MapResult,
  MapSource,
  RecipeChoices,
  SourceInfo,
  SurveyBatch,
  SurveyRequest,
  SurveyRow,
} from "../../protocol/maps.ts";
import { type Measures, TRIES } from "../../protocol/measures.ts";
import type { Problem } from "../../protocol/problem.ts";
import type { Content, Kind } from "../../schema/definition.ts";
import { withLevel } from "./heat.ts";
import { mapOverlaysOf } from "./overlays.ts";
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
    const planned = planLevel(seed, address, maker, { recipe, recorder });
    const { plan, floorplan, level, recipe: followed } = planned;
    const { measures, problems } = measure(content, planned);
    return {
      ...(followed && { recipeText: textOfRecipe(followed), copy: recipeCopy(content, followed, seed, address) }),
      ...(level && { map: pictureOf(content, seed, address, level, measures) }),
      ...(plan && floorplan && overlays && { overlays: mapOverlaysOf(content, plan, floorplan) }),
      ...(recorder && { steps: recorder.steps.map((step) => stepOf(content, step)) }),
      problems: [...own, ...problems],
    };
  }

  /** One batch of a survey. To show progress, or to be able to cancel, ask for a few seeds at a time. */
  survey({ source, seeds, depth, heat: size }: SurveyRequest): SurveyBatch {
    const { maker } = this;
    const all = [TRIES, ...measuresOf(maker.content)];
    const { address: first, recipe, problems: own } = openSource(maker.content, source);
    if (first === undefined) return { measures: all, rows: [], problems: own };
    const address = { ...first, depth: depth ?? first.depth };
    const others = [...own];
    let heat = size && emptyHeatMap(size.width, size.height);
    const rows = seeds.flatMap((seed): SurveyRow[] => {
      const planned = planLevel(seed, address, maker, { recipe });
      const failure = planned.problems.find(({ severity }) => severity === "error");
      const { measures, problems } = measure(maker.content, planned);
      others.push(...problems.filter((problem) => problem !== failure));
      if (failure) return [{ seed, failure }];
      if (heat && planned.level) heat = withLevel(heat, planned.level);
      return [{ seed, measures }];
    });
    return { measures: all, heat, rows, problems: uniqueBy(others, ({ line, message }) => `${line} ${message}`) };
  }
}

/** A mod's measure that fails is left out, and its problem joins the level's. */
function measure(
  content: Content,
  { level, tries, problems }: PlanResult,
): { measures: Measures; problems: Problem[] } {
  const taken = level ? measuresOf(content).map(({ id }) => [id, level.measure(id)] as const) : [];
  const figures = [...taken, [TRIES.id, tries] as const].flatMap(([id, it]) =>
    typeof it === "number" ? [[id, it] as const] : [],
  );
  const failures = taken.flatMap(([, it]) => (typeof it === "number" ? [] : it));
  return { measures: Object.fromEntries(figures), problems: [...new Set([...problems, ...failures])] };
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
    measures: measuresOf(content),
    layouts: content.all(LAYOUT).map(({ id, fields }) => ({
      id,
      description: fields.description ?? "",
      params: fields.params,
      names: Object.fromEntries(
        Object.entries(fields.params).flatMap(([name, schema]) => {
          const kind = schema.type === "id" ? content.kind(schema.kind) : undefined;
          return kind === undefined ? [] : [[name.toLowerCase(), namesIn(kind)]];
        }),
      ),
      origin: fields.generate.origin,
    })),
  };
}
