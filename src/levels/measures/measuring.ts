import { deadEnds } from "../../grid/carving/dead-ends.ts";
import { distancesFrom } from "../../grid/carving/distances.ts";
import { resized } from "../../grid/carving/stamp.ts";
import { type Point, pointAt } from "../../grid/geometry.ts";
import { bareName } from "../../protocol/ids.ts";
import { ENGINE_MEASURES, type Measure } from "../../protocol/measures.ts";
import { isNumeric } from "../../protocol/numeric.ts";
import type { LevelPlan, PlannedThing, SpawnedThing } from "../../protocol/plan.ts";
import { type Problem, problemAt } from "../../protocol/problem.ts";
import type { Content, DefinitionOf } from "../../schema/definition.ts";
import { toCell } from "../../sim/kinds/cell.ts";
import { ITEM } from "../../sim/kinds/item.ts";
import { Canvas } from "../canvas.ts";
import type { Floorplan } from "../geometry/floorplan.ts";
import type { LevelJob } from "../job.ts";
import { MEASURE } from "../kinds/measure.ts";

/** Beyond this, the span of a histogram would be infinite. */
const LARGEST_FIGURE = 1e300;

/** The engine's, and then each mod's. A mod's goes by its bare name in a goal, unless another has that too. */
export function measuresOf(content: Content): Measure[] {
  const defined = content.all(MEASURE);
  const names = [...ENGINE_MEASURES.map(({ goal }) => goal), ...defined.map(({ id }) => bareName(id))];
  const own = defined.map(({ id, fields }): Measure => {
    const name = bareName(id);
    const goal = names.indexOf(name) === names.lastIndexOf(name) ? name : id;
    return { id, goal, name: fields.name ?? goal, ...(fields.share && { isShare: true }) };
  });
  return [...ENGINE_MEASURES, ...own];
}

/** A furnished level. Each of its measures is taken once, when first asked for. */
export class MeasuredLevel {
  readonly #values = new Map<string, number | Problem>();
  #things: readonly SpawnedThing[] | undefined;

  constructor(
    private readonly job: LevelJob,
    readonly plan: LevelPlan,
    readonly floorplan: Floorplan,
  ) {}

  /** What a game has on the level once its mods have seen each thing spawn. */
  get things(): readonly SpawnedThing[] {
    return (this.#things ??= this.job.populate(this.plan));
  }

  /** Each item that is treasure, on the cell of its holder. */
  get treasure(): Point[] {
    return this.#items().filter(
      (item) => item.contents === undefined && lockNameOf(this.job.content, item, "unlocks") === undefined,
    );
  }

  get monsters(): SpawnedThing[] {
    return this.things.filter(({ kind }) => kind === "monster");
  }

  /** The failure of a mod's measure is a problem. */
  measure(id: string): number | Problem {
    const value = this.#values.get(id) ?? this.#take(id);
    this.#values.set(id, value);
    return value;
  }

  #take(id: string): number | Problem {
    const { sketch, entry, goal } = this.floorplan;
    switch (id) {
      case "openShare": {
        let open = 0;
        for (let cell = 0; cell < sketch.cells.length; cell++) if (sketch.isOpen(cell)) open++;
        return open / sketch.cells.length;
      }
      case "routeLength":
        return distancesFrom(sketch, [entry])[goal] ?? 0;
      case "deadEnds":
        return deadEnds(sketch).length;
      case "monsters":
        return this.monsters.length;
      case "treasure":
        return this.treasure.length;
      default:
        return this.#ask(this.job.content.get(MEASURE, id));
    }
  }

  #ask({ id, fields }: DefinitionOf<typeof MEASURE>): number | Problem {
    const { maker } = this.job;
    const { sketch } = this.floorplan;
    const random = this.job.stream(`measure ${id}`);
    const grid = new Canvas(resized(sketch, sketch.width, sketch.height), { maker, random });
    const result = maker.runMeasure(fields.value, [grid, this.#forLua()], random, sketch.cells.length);
    grid.valid = false;
    if ("message" in result) return result;
    const value = isNumeric(result.value) || typeof result.value === "boolean" ? Number(result.value) : NaN;
    return Math.abs(value) <= LARGEST_FIGURE
      ? value
      : problemAt(fields.value.origin, `measure "${id}" must return a finite number, true or false.`);
  }

  #forLua(): object {
    const { sketch, entry, goal, vaults } = this.floorplan;
    const listed = (thing: PlannedThing & Point): object => ({ id: thing.id, ...toCell(thing) });
    return {
      ...Object.fromEntries(ENGINE_MEASURES.map(({ id, goal: name }) => [name, this.measure(id)])),
      entry: toCell(pointAt(sketch, entry)),
      exit: toCell(pointAt(sketch, goal)),
      difficulty: this.plan.difficulty,
      vaults,
      monsters: this.monsters.map(listed),
      items: this.#items().map(listed),
      terrains: terrainCounts(this.plan),
    };
  }

  #items(): (PlannedThing & Point)[] {
    return this.things.flatMap(({ x, y, ...thing }) =>
      withContents(thing).flatMap((inner) => (inner.kind === "item" ? { ...inner, x, y } : [])),
    );
  }
}

export function withContents(thing: PlannedThing): PlannedThing[] {
  return [thing, ...(thing.contents ?? []).flatMap(withContents)];
}

/** The lock that is on an item, or that it opens. */
export function lockNameOf(
  content: Content,
  { kind, id, fields }: PlannedThing,
  field: "lock" | "unlocks",
): string | undefined {
  const name = kind === "item" ? (fields?.[field] ?? content.get(ITEM, id).fields[field]) : undefined;
  return typeof name === "string" ? name : undefined;
}

function terrainCounts({ palette, terrain, secrets, width }: LevelPlan): Record<string, number> {
  const painted = new Int32Array(palette.length);
  for (const paint of terrain) painted[paint] = (painted[paint] ?? 0) + 1;
  const counts = new Map<string, number>();
  const add = (id: string, count: number): void => void counts.set(id, (counts.get(id) ?? 0) + count);
  palette.forEach((id, paint) => add(id, painted[paint] ?? 0));
  for (const { x, y, terrain: hidden } of secrets) {
    add(palette[terrain[y * width + x] ?? 0] ?? hidden, -1);
    add(hidden, 1);
  }
  return Object.fromEntries([...counts].filter(([, count]) => count > 0));
}
