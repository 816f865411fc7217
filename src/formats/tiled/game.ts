import { bareName } from "../../protocol/ids.ts";
import type { DefinitionView } from "../../protocol/mods.ts";
import type { Scalar } from "../../protocol/schema.ts";
import type { GameContent } from "../importing/reader.ts";
import { readValue } from "../recipe/recipe-values.ts";
import { isColour } from "../text/colour.ts";
import { isGlyph } from "../../protocol/glyphs.ts";
import { PLACED_FIELDS } from "../vault/vault-legend.ts";
import { wordsOf } from "./words.ts";
import { LIMITS } from "../../protocol/limits.ts";

export const GAME_KINDS = ["terrain", "monster", "item"] as const;
type GameKind = (typeof GAME_KINDS)[number];

/** The terrain, monsters and items of the game that a map is imported for. */
export class Game {
  readonly #byName = new Map<string, DefinitionView>();

  constructor(private readonly content: GameContent) {
    // An id wins over another definition's name.
    for (const it of content.definitions) this.#byName.set(keyOf(it.kind, nameIn(it)), it);
    for (const it of content.definitions)
      this.#byName.set(keyOf(it.kind, bareName(it.id)), it).set(`${it.kind} ${it.id}`, it);
  }

  /** By its id or its name, in any spelling: `base:giant_rat`, `Giant rat` or `GiantRat`. */
  find(kind: GameKind, name: string): DefinitionView | undefined {
    if (name.includes(":")) return this.#byName.get(`${kind} ${name}`);
    return wordsOf(name).length === 0 ? undefined : this.#byName.get(keyOf(kind, name));
  }

  terrainDrawnAs(glyph: string): string | undefined {
    return this.content.definitions.find(({ kind, fields }) => kind === "terrain" && fields["glyph"] === glyph)?.id;
  }

  /** A property's text as a value of this field. Undefined if there is no such field, or the field cannot take it. */
  valueOf(kind: string, field: string, text: string): Scalar | undefined {
    const fields = { ...this.content.kinds.find(({ name }) => name === kind)?.fields, ...PLACED_FIELDS };
    const schema = Object.hasOwn(fields, field) ? fields[field] : undefined;
    if (schema === undefined) return undefined;
    if (schema.type === "colour")
      return isColour(text) ? text : /^#[\da-f]{8}$/i.test(text) ? `#${text.slice(3)}` : undefined;
    if (schema.type === "glyph") return isGlyph(text) ? text : undefined;
    if (!["boolean", "string", "integer", "number", "choice"].includes(schema.type)) return undefined;
    const reading = readValue(text, field === "count" ? { type: "integer", min: 1, max: LIMITS.stack } : schema);
    return "value" in reading ? reading.value : undefined;
  }
}

function keyOf(kind: string, name: string): string {
  return `${kind} ${wordsOf(name).join("")}`;
}

export function nameIn({ fields: { name } }: DefinitionView): string {
  return typeof name === "string" ? name : "";
}

export function isDoor({ fields }: DefinitionView): boolean {
  return fields["solid"] === true && typeof fields["opens_to"] === "string";
}

/** Nobody gets through it, as they would through a door. */
export function isWall(terrain: DefinitionView): boolean {
  return terrain.fields["solid"] === true && !isDoor(terrain);
}
