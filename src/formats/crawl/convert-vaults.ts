import { addTo } from "../../protocol/grouping.ts";
import { catchMistake, type LineProblem, Mistake } from "../../protocol/problem.ts";
import { printable, quote } from "../text/wording.ts";
import { CharacterCounts } from "../vault/character-counts.ts";
import { LONGEST_VARIATION, mostVariations, type Variation, writeVariation } from "../vault/variation.ts";
import { USUAL_LEGEND, writeLegendEntry } from "../vault/vault-legend.ts";
import type { VaultData } from "../vault/vault.ts";
import { DES_LIMITS, type DesFile, type DesVault } from "./des-file.ts";
import { type Header, HeaderReader } from "./des-lua.ts";
import { splitKey, VARYING } from "./des-variations.ts";
import type { GameNames } from "./game-names.ts";
import { GlyphTable } from "./glyph-table.ts";
import type { Lack, Translation } from "./meanings.ts";
import { type Design, drawSubvault } from "./subvaults.ts";
import { KEY_WORDS, keysOf, tagsIn, textsOf } from "./vault-keys.ts";

const MOST_SUBVAULTS = 20;
/** A vault with this many variations takes no further subvault, which would bring its own. */
const BUSY = 200;
const SUBVAULTS_TRIED = 30;
const DEEPEST_SUBVAULT = 3;
/** Greek, Cyrillic and rare Latin letters: none is a glyph that `parseDes` lets through. */
const SPARES = [
  [0x3b1, 0x3c9],
  [0x410, 0x44f],
  [0x100, 0x24f],
  [0x1e00, 0x1eff],
].flatMap(([first = 0, last = 0]) =>
  Array.from({ length: last - first + 1 }, (_, index) => String.fromCharCode(first + index)),
);

/** Turns the vaults of one file into Tallow's, and keeps count of what has no counterpart. */
export class VaultConverter {
  /** For each sort, the vaults that use each name. */
  readonly lacking = new Map<Lack, Map<string, Set<DesVault>>>();
  readonly #headers: ReadonlyMap<DesVault, Header>;
  readonly #tagged = new Map<string, DesVault[]>();
  readonly #wholeMaps = new Set<DesVault>();
  readonly #designs = new Map<DesVault, Design | Mistake | undefined>();
  /** Moves on with each subvault that is drawn, so that they take turns. */
  #turn = 0;

  constructor(
    { vaults, preludes }: DesFile,
    private readonly names: GameNames,
    private readonly problems: LineProblem[],
  ) {
    const reader = new HeaderReader(preludes);
    this.#headers = new Map(vaults.map((vault) => [vault, reader.read(vault)]));
    for (const [vault, { directives }] of this.#headers) {
      if (textsOf(directives, "ORIENT").at(-1) === "encompass") this.#wholeMaps.add(vault);
      for (const tag of tagsIn(directives)) addTo(this.#tagged, tag, vault);
    }
  }

  /** Or else why the vault cannot come in. */
  convert(vault: DesVault, ownTag: string): VaultData | Mistake {
    const design = this.#designOf(vault, 0);
    if (design === undefined || design instanceof Mistake) return design ?? new Mistake("it is its own subvault");
    const { directives = [] } = this.#headers.get(vault) ?? {};
    const isUsual = (glyph: string, meaning: string): boolean => USUAL_LEGEND.get(glyph)?.terrain === meaning;
    const legend = [...design.legend].filter(([glyph, entry]) => !isUsual(glyph, writeLegendEntry(entry)));
    return {
      ...keysOf(directives, vault.defaultDepth, ownTag, this.#translationOf(vault)),
      connect: true,
      legend: Object.fromEntries(legend),
      vary: design.variations.map(writeVariation),
      rows: design.rows.map((row) => row.join("")),
    };
  }

  isWholeMap(vault: DesVault): boolean {
    return this.#wholeMaps.has(vault);
  }

  #translationOf(vault: DesVault): Translation {
    return {
      names: this.names,
      isWholeMap: this.isWholeMap(vault),
      lacks: (sort, name) => {
        const ofSort = this.lacking.get(sort) ?? new Map<string, Set<DesVault>>();
        const shown = printable(name);
        this.lacking.set(sort, ofSort.set(shown, (ofSort.get(shown) ?? new Set<DesVault>()).add(vault)));
      },
    };
  }

  /** Undefined while it is being worked out. */
  #designOf(vault: DesVault, depth: number): Design | Mistake | undefined {
    if (!this.#designs.has(vault) && depth <= DEEPEST_SUBVAULT) {
      this.#designs.set(vault, undefined);
      this.#designs.set(
        vault,
        catchMistake(() => this.#design(vault, depth)),
      );
    }
    return this.#designs.get(vault);
  }

  #design(vault: DesVault, depth: number): Design {
    if (vault.fault !== undefined) throw new Mistake(vault.fault);
    const { directives = [], drawings = [], unread = [] } = this.#headers.get(vault) ?? {};
    const design: Design = { rows: cellsOf(drawings.flatMap(({ rows }) => rows)), legend: new Map(), variations: [] };
    const translation = this.#translationOf(vault);
    const table = new GlyphTable(translation);
    for (const what of unread) translation.lacks("lua", what);
    let [spares, subvaults] = [0, 0];
    const spare = (): string => SPARES[spares++] ?? tooIntricate();

    for (const { word, text, line } of directives) {
      const failure = catchMistake(() => {
        const varying = VARYING.get(word);
        if (varying) design.variations.push(...varying(text, spare));
        else if (word === "SUBVAULT") {
          for (const { glyphs, value } of text.split(",").map(splitKey)) {
            const isDrawn =
              ++subvaults <= MOST_SUBVAULTS &&
              spares < SPARES.length / 2 &&
              design.variations.length < BUSY &&
              drawSubvault(design, glyphs, this.#subvaults(value, depth), spare);
            if (!isDrawn) translation.lacks("subvault", value);
          }
        } else if (!table.read(word, text) && !KEY_WORDS.has(word)) translation.lacks("line", word);
      });
      if (spares > SPARES.length || design.variations.length > 10 * mostVariations(1)) tooIntricate();
      if (!(failure instanceof Mistake)) continue;
      const message = `${failure.message}, so this ${word} of ${quote(vault.name)} is skipped.`;
      this.problems.push({ severity: "warning", line, message });
    }

    const counts = new CharacterCounts(design.rows);
    const variations = design.variations.filter((variation) => !changesNothing(variation) && counts.apply(variation));
    const glyphs = counts.possible.filter((glyph) => glyph !== " ");
    if (glyphs.length === 0) throw new Mistake("CLEAR leaves nothing of its drawing");
    if (translation.isWholeMap) table.markStairs(glyphs);
    const { legend, last } = table.legendFor(
      glyphs.filter((glyph) => !design.legend.has(glyph)),
      spare,
    );
    for (const [glyph, entry] of design.legend) if (counts.mayHave(glyph)) legend.set(glyph, entry);
    variations.push(...last);
    const area = design.rows.length * Math.max(...design.rows.map((row) => row.length));
    if (
      variations.length > mostVariations(area) ||
      variations.some((it) => writeVariation(it).length > LONGEST_VARIATION)
    )
      tooIntricate();
    if (translation.isWholeMap && !glyphs.some((glyph) => table.mayBeOpen(glyph)))
      throw new Mistake("it is a whole level with no open cell, which Lua would have drawn");
    return { rows: design.rows, legend, variations };
  }

  /** Those of the file that have any of the tags in `one / other:20`. */
  *#subvaults(tags: string, depth: number): Generator<Design> {
    const turn = this.#turn++;
    for (const tag of tags.split("/", MOST_SUBVAULTS)) {
      const vaults =
        this.#tagged.get(
          tag
            .replace(/\bw(?:eight)?:\d+|:\d+/, "")
            .trim()
            .toLowerCase(),
        ) ?? [];
      for (let tried = 0; tried < Math.min(vaults.length, SUBVAULTS_TRIED); tried++) {
        const vault = vaults[(turn + tried) % vaults.length];
        const design = vault && !this.isWholeMap(vault) ? this.#designOf(vault, depth + 1) : undefined;
        if (design !== undefined && !(design instanceof Mistake)) yield design;
      }
    }
  }
}

function tooIntricate(): never {
  throw new Mistake("it has more substitutions than a vault can hold");
}

/** Without the blank rows and columns around the drawing. */
function cellsOf(all: readonly string[]): string[][] {
  const rows = all.slice(Math.max(0, all.findIndex(Boolean)), all.findLastIndex(Boolean) + 1);
  if (rows.length === 0) throw new Mistake("it has no drawing");
  const indent = rows.reduce((least, row) => (row === "" ? least : Math.min(least, row.search(/\S/))), Infinity);
  if (rows.length > DES_LIMITS.side || rows.some((row) => row.length - indent > DES_LIMITS.side))
    throw new Mistake(`its drawing is over ${DES_LIMITS.side} cells wide or high`);
  return rows.map((row) => row.slice(indent).split(""));
}

function changesNothing(variation: Variation): boolean {
  if (variation.type === "shuffle") return false;
  const { characters, choices } = variation;
  return characters.length === 0 || (characters.length === 1 && choices.every((it) => it.character === characters[0]));
}
