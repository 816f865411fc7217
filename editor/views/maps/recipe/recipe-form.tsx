import type { JSX } from "preact";
import { RECIPE_KEYS, type RecipeValues } from "../../../../src/formats/recipe/recipe-keys.ts";
import { checkRecipeValue, parseRecipe } from "../../../../src/formats/recipe/recipe.ts";
import type { Problem } from "../../../../src/protocol/problem.ts";
import type { Schema } from "../../../../src/protocol/schema.ts";
import { KeyField } from "../components/key-field.tsx";
import { useMaps } from "../state/maps.ts";
import { GoalFields } from "./goal-fields.tsx";

/** A key, its label, what it is when unset, and where its slider ends. */
type Row<Key = keyof RecipeValues> = readonly [key: Key, label: string, unset: string, sliderMax?: number];

const GROUPS: Readonly<Record<string, readonly Row[]>> = {
  Shape: [
    ["xsize", "Width", "any", 160],
    ["ysize", "Height", "any", 160],
    ["symmetry", "Symmetry", "the layout's own"],
    ["expand2x", "Spread out", "no"],
    ["vaults", "Vaults", "0", 12],
    ["vault_tags", "Vault tags", "any"],
  ],
  Styles: [
    ["floorstyle", "Floor", "random"],
    ["wallstyle", "Walls", "random"],
    ["doorstyle", "Doors", "random"],
    ["decorstyle", "Decor", "random"],
    ["exitstyle", "Exits", "random"],
    ["monsterstyle", "Monsters", "random"],
    ["treasurestyle", "Treasure", "the game's own"],
    ["treasureoptions", "Treasure is", "random"],
    ["multiple_floors", "Mixed floors", "no"],
    ["darkness", "Darkness", "0"],
    ["outdoor", "Outdoors", "no"],
  ],
  Chain: [
    ["dungeon_name", "Name", "none"],
    ["dungeon_level", "First level", "1", 30],
    ["dungeon_depth", "Last level", "0", 30],
    ["difficulty", "Difficulty", "0", 50],
    ["difficulty_increase", "Rise a level", "1", 5],
    ["orientation", "Orientation", "any"],
    ["fixed_map", "Fixed map", "none"],
    ["final_map", "Final map", "none"],
    ["exit_on_final_map", "Its way back", "yes"],
    ["random_seed", "Fixed seed", "none"],
  ],
};

interface RecipeFormProps {
  readonly text: string;
  readonly problems: readonly Problem[];
}

export function RecipeForm({ text, problems }: RecipeFormProps): JSX.Element {
  const maps = useMaps();
  const recipe = parseRecipe(text);
  const { values, written, lines } = recipe;
  const layout = values.has("layoutstyle") ? maps.lua.layout.value : undefined;
  const names = new Map(Object.entries({ ...layout?.names, ...maps.levels.generator.content.value?.choices.names }));
  const field = ([key, label, unset, sliderMax]: Row<string>, schema: Schema | undefined): JSX.Element | undefined =>
    schema && (
      <KeyField
        key={key}
        label={label}
        title={`${key}: ${schema.doc ?? "a param of the layout."}`}
        schema={schema}
        names={names.get(key)}
        sliderMax={sliderMax}
        value={values.get(key) ?? written.get(key)}
        unset={unset}
        problem={problems.find(({ line }) => line === lines.get(key))}
        check={(typed) => checkRecipeValue(key, typed, schema)}
        onChange={(value) => maps.setKey(key, value)}
      />
    );
  return (
    <div class="maps-form scrolls">
      <details open>
        <summary class="caption">Layout</summary>
        {field(["layoutstyle", "Layout", "random"], RECIPE_KEYS.layoutstyle)}
        {layout?.description && <p class="maps-note">{layout.description}</p>}
        {Object.entries(layout?.params ?? {}).map(([name, schema]) => field([name.toLowerCase(), name, "any"], schema))}
      </details>
      {Object.entries(GROUPS).map(([title, rows]) => (
        <details key={title} open>
          <summary class="caption">{title}</summary>
          {rows.map((row) => field(row, RECIPE_KEYS[row[0]]))}
        </details>
      ))}
      <GoalFields recipe={recipe} problems={problems} />
    </div>
  );
}
