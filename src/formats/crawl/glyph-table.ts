import { addTo } from "../../protocol/grouping.ts";
import type { Substitution } from "../vault/variation.ts";
import type { LegendChoice, LegendEntry } from "../vault/vault-legend.ts";
import { splitKey } from "./des-variations.ts";
import { type Meaning, ofFeature, ofGlyph, ofItem, ofMonster, type Translation } from "./meanings.ts";
import { alternatives, merged } from "./weights.ts";

/** What one directive gives a glyph. With `alike`, one choice is made for all its cells. */
interface Layer {
  readonly choices: readonly { readonly meaning: Meaning; readonly weight: number }[];
  readonly alike: boolean;
}

const MOST_CHOICES = 40;
const READERS = { KFEAT: ofFeature, KMONS: ofMonster, KITEM: ofItem };
type Keyed = keyof typeof READERS;
const SLOTS = { MONS: ["KMONS", "1234567"], ITEM: ["KITEM", "defghijk"] } as const;
/** A player comes into a portal's level at its stone arch. */
const STAIRS = [
  ["entry", "{([A"],
  ["exit", "})]"],
] as const;

/** What a vault's glyphs stand for, by its KFEAT, KMONS, KITEM, MONS and ITEM lines. */
export class GlyphTable {
  readonly #keyed = new Map<string, Partial<Record<Keyed, Layer>>>();
  readonly #slots = new Map<string, Layer>();

  constructor(private readonly translation: Translation) {}

  /** False for a directive of another sort. Throws a `Mistake`. */
  read(word: string, text: string): boolean {
    if (word === "MONS" || word === "ITEM") {
      const [reader, glyphs] = SLOTS[word];
      for (const slot of text.split(",").filter((it) => it.trim() !== "")) {
        const glyph = glyphs.split("").find((it) => !this.#slots.has(it));
        if (glyph !== undefined) this.#slots.set(glyph, this.#layer(reader, slot, false));
      }
      return true;
    }
    if (word !== "KFEAT" && word !== "KMONS" && word !== "KITEM") return false;
    const { glyphs, alike, value } = splitKey(text);
    // After a comma come the monsters to fall back on, or further items.
    const [first = "", ...others] = word === "KFEAT" ? [value] : value.split(",");
    if (word === "KITEM" && others.length > 0) this.translation.lacks("crowd", "several items");
    const layer = this.#layer(word, first, alike);
    for (const glyph of glyphs) this.#keyed.set(glyph, { ...this.#keyed.get(glyph), [word]: layer });
    return true;
  }

  /** For a whole level with these glyphs: the first sort of stairs that it has each way is its entry or its exit. */
  markStairs(glyphs: readonly string[]): void {
    for (const [mark, sorts] of STAIRS) {
      const glyph = sorts.split("").find((it) => glyphs.includes(it) && !this.#keyed.has(it));
      if (glyph !== undefined) this.#slots.set(glyph, { alike: false, choices: [{ meaning: { mark }, weight: 1 }] });
    }
  }

  /** The legend for these glyphs. A choice that is made once for all cells takes a substitution and spare characters. */
  legendFor(
    glyphs: readonly string[],
    spare: () => string,
  ): { legend: Map<string, LegendEntry>; last: Substitution[] } {
    const legend = new Map<string, LegendEntry>();
    const sharing = new Map<Layer, string[]>();
    for (const glyph of glyphs) {
      const layers = this.#layersOf(glyph);
      const shared = layers.find(({ alike, choices }) => alike && choices.length > 1);
      if (shared) addTo(sharing, shared, glyph);
      else legend.set(glyph, this.#entryOf(layers));
    }
    const last = [...sharing].flatMap(([shared, all]) => {
      const groups = new Map<string, string[]>();
      for (const glyph of all) addTo(groups, JSON.stringify(this.#layersOf(glyph)), glyph);
      return [...groups.values()].map((characters): Substitution => {
        const layers = this.#layersOf(characters[0] ?? "");
        const choices = shared.choices.map((choice) => {
          const character = spare();
          legend.set(character, this.#entryOf(layers.map((it) => (it === shared ? { ...it, choices: [choice] } : it))));
          return { character, weight: choice.weight };
        });
        return { type: "substitute", characters, alike: true, choices };
      });
    });
    return { legend, last };
  }

  /** Whether a cell with this glyph may be one that can be stood on. */
  mayBeOpen(glyph: string): boolean {
    const layers = this.#layersOf(glyph);
    return layers.length > 1 || layers.some(({ choices }) => choices.some(({ meaning }) => !meaning.isSolid));
  }

  #layer(word: Keyed, text: string, alike: boolean): Layer {
    const given = alternatives(text).map(({ words, weight }) => ({
      meaning: READERS[word](words, this.translation),
      weight,
    }));
    const choices = likeliest(given);
    // Lua may have been meant to fill in the name.
    return {
      alike,
      choices: choices.length > 0 ? choices : [{ meaning: READERS[word]([], this.translation), weight: 1 }],
    };
  }

  #layersOf(glyph: string): Layer[] {
    const { KFEAT, KMONS, KITEM } = this.#keyed.get(glyph) ?? {};
    const keyed = [KFEAT, KMONS, KITEM].filter((layer) => layer !== undefined);
    if (keyed.length > 0) return keyed;
    return [
      this.#slots.get(glyph) ?? { alike: false, choices: [{ meaning: ofGlyph(glyph, this.translation), weight: 1 }] },
    ];
  }

  #entryOf(layers: readonly Layer[]): LegendEntry {
    let all: Layer["choices"] = [{ meaning: {}, weight: 1 }];
    for (const { choices } of layers) {
      all = likeliest(
        all.flatMap((under) =>
          choices.map((over) => ({
            meaning: this.#stacked(under.meaning, over.meaning),
            weight: under.weight * over.weight,
          })),
        ),
      );
    }
    const choices = all.map(({ meaning: { isSolid: _, ...choice }, weight }): LegendChoice => {
      const spec = Object.keys(choice).length === 0 ? { terrain: "floor" } : choice;
      return all.length > 1 && weight !== 1 ? { ...spec, weight } : spec;
    });
    return choices.length > 1 ? { one_of: choices } : (choices[0] ?? {});
  }

  /** Nothing stands in a solid terrain, and a cell has one thing that is random. */
  #stacked(under: Meaning, over: Meaning): Meaning {
    if (Object.keys(under).length === 0) return over;
    if ((over.monster ?? over.item ?? over.random) === undefined)
      return under.terrain === undefined ? { ...under, ...over } : under;
    const { isSolid, terrain, fields: _, ...rest } = under;
    if (isSolid) this.translation.lacks("crowd", "a monster or an item in solid terrain or deep water");
    const ground = isSolid || terrain === undefined ? {} : { terrain };
    if (rest.random !== undefined && over.random !== undefined) {
      this.translation.lacks("crowd", `random ${rest.random} with random ${over.random}`);
      if (rest.random === "monster") return under;
    }
    const both = { ...ground, ...rest, ...over };
    // Fields would go to the monster.
    const { fields: _count, ...bare } = both;
    return both.monster !== undefined || both.random === "monster" ? bare : both;
  }
}

function likeliest(choices: Layer["choices"]): Layer["choices"] {
  const all = merged(choices, ({ meaning }) => JSON.stringify(meaning));
  return all.length > MOST_CHOICES
    ? all.toSorted((one, other) => other.weight - one.weight).slice(0, MOST_CHOICES)
    : all;
}
