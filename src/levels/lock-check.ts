import { fileRole } from "../formats/mod/mod-paths.ts";
import { cellOf } from "../grid/geometry.ts";
import { Random } from "../grid/random.ts";
import { type Problem, problemAt } from "../protocol/problem.ts";
import { didYouMean } from "../protocol/suggestion.ts";
import type { Content } from "../schema/definition.ts";
import { ITEM } from "../sim/kinds/item.ts";
import { wholeMap } from "./geometry/drawn.ts";
import { brokenGuarantee, explore, keysOf, lockOf } from "./geometry/guarantees.ts";
import { oneWayTrap } from "./geometry/one-way-traps.ts";
import { treasureBehind } from "./geometry/vaults.ts";
import { countsOf, originOfCharacter, specOf, VAULT, type Vault } from "./kinds/vault.ts";
import { checkPlacement, outcomesOf, type Placed } from "./placing.ts";
import { isWholeMap } from "./vault-rules.ts";

/** What a vault's legend says of locks and keys. */
interface Legend {
  readonly vault: Vault;
  /** For each lock that is drawn, its first character. */
  readonly locks: Map<string, string>;
  /** For each key, its best character, and whether that always, sometimes or never puts it in the vault. */
  readonly keys: Map<string, { readonly character: string; readonly comes: (typeof ODDS)[number] }>;
}

const ODDS = ["never", "sometimes", "always"] as const;

/** By mod, the text of each Lua file by its path. */
type Sources = ReadonlyMap<string, ReadonlyMap<string, string>>;

/** Warns of the locks in vaults that nobody could open. */
export function checkLocks(content: Content, sources: Sources): Problem[] {
  const legends = content.all(VAULT).map((vault) => legendOf(content, vault));
  let outside: ReturnType<typeof keysOutside> | undefined;
  return legends.flatMap((legend) => {
    const { vault, locks, keys } = legend;
    const problems = [...locks].flatMap(([lock, character]) => {
      if (keys.get(lock)?.comes === "always") return [];
      const { names, openingMods } = (outside ??= keysOutside(content, legends, sources));
      const origin = originOfCharacter(vault, character);
      if (names.has(lock) || openingMods.has(origin.mod)) return [];
      return problemAt(origin, noKey(content, legend, lock), "warning");
    });
    return problems.length > 0 || (locks.size === 0 && !hasOneWays(vault)) ? problems : checkWholeMap(content, vault);
  });
}

function hasOneWays({ fields }: Vault): boolean {
  return Object.values(fields.legend).some((spec) => outcomesOf(spec).some((it) => it.one_way ?? it.opens_from));
}

function legendOf(content: Content, vault: Vault): Legend {
  const legend: Legend = { vault, locks: new Map(), keys: new Map() };
  const drawn = countsOf(vault);
  for (const character of Object.keys(vault.fields.legend)) {
    const origin = originOfCharacter(vault, character);
    const outcomes = outcomesOf(specOf(vault, character) ?? {})
      .filter(({ weight }) => weight !== 0)
      .map((placement): Placed => checkPlacement(content, placement, origin.mod));
    const keys = outcomes.map((spec) => keysOf(content, spec).map(({ opens }) => opens));
    for (const key of keys.flat()) {
      const isSure = drawn.alwaysHas(character) && keys.every((given) => given.includes(key));
      const comes = drawn.mayHave(character) ? (isSure ? "always" : "sometimes") : "never";
      const best = legend.keys.get(key)?.comes;
      if (best === undefined || ODDS.indexOf(comes) > ODDS.indexOf(best)) legend.keys.set(key, { character, comes });
    }
    for (const spec of drawn.mayHave(character) ? outcomes : []) {
      const lock = lockOf(content, spec);
      if (lock !== undefined && !legend.locks.has(lock)) legend.locks.set(lock, character);
    }
  }
  return legend;
}

/**
 * The keys that items, other vaults, layouts and scripts provide, and the mods that could open any lock. What a script
 * will do cannot be known, so that goes by its text.
 */
function keysOutside(
  content: Content,
  legends: readonly Legend[],
  sources: Sources,
): { names: Set<string | undefined>; openingMods: Set<string> } {
  const names = new Set(content.all(ITEM).map(({ fields }) => fields.unlocks));
  const openingMods = new Set<string>();
  const mentions = new Map<string, number>();
  const count = (name: string, by: number): unknown => mentions.set(name, (mentions.get(name) ?? 0) + by);
  for (const [mod, files] of sources) {
    for (const [path, text] of files) {
      const code = fileRole(path) === "test" ? "" : text.replace(/--.*/g, "");
      for (const [, , name = ""] of code.matchAll(/\b(?:key|unlocks) *= *(["'])([^"'\n]*)\1/g)) count(name, 1);
      if (COMPUTED_KEY.test(code) || UNLOCKING.test(code)) openingMods.add(mod);
    }
  }
  for (const { vault, locks, keys } of legends) {
    // The key that a room has for its own lock comes only where that room happens to be.
    const isRoom = vault.fields.weight > 0 && !isWholeMap(vault);
    for (const [name, { character, comes }] of keys) {
      if (originOfCharacter(vault, character).file.endsWith(".lua")) count(name, -1);
      if (locks.has(name) ? comes === "always" && !isRoom : comes !== "never") names.add(name);
    }
  }
  for (const [name, times] of mentions) if (times > 0) names.add(name);
  return { names, openingMods };
}

/** `unlocks = name`, `unlocks = "cell" .. depth`, or a variable for the key of a layout's `place`. */
const COMPUTED_KEY = /\bunlocks *= *(?:[^\s"'=]|["'][^"'\n]*["'] *\.\.)|:place\([^\n]{0,200}\bkey *= *[^\s"'=]/;
/** `set_lock` with no lock, as a lever would call it, or a container's `lock` taken off. */
const UNLOCKING = /:set_lock\((?:\{[^{}]{0,200}\}|[^,(){}]{1,200})(?:, *nil *)?\)|\.lock *= *(?:nil|false)\b/;

function noKey(content: Content, { vault, keys }: Legend, lock: string): string {
  const subject = `the lock "${lock}" of vault "${vault.id}"`;
  const key = keys.get(lock);
  if (key?.comes === "never") return `${subject} has no key, as "${key.character}" is not in the drawing. Draw it.`;
  if (key !== undefined) {
    return `${subject} may have no key, as "${key.character}" gives it only by chance. Give it in every choice.`;
  }
  const treasure = treasureBehind(content, vault, lock);
  const loss = treasure === undefined ? "" : `, so the treasure at ${treasure} cannot be had`;
  const clause = vault.originOf("legend").file.endsWith(".lua") ? `key = "${lock}"` : `"key ${lock}"`;
  const hint = didYouMean(lock, [...keys.keys()]);
  return `${subject} has no key${loss}. Add ${clause} to an entry of the legend, and draw that before the lock.${hint}`;
}

/** `checkFit` tries the vaults that go into other levels. A whole map would otherwise fail only when it is entered. */
function checkWholeMap(content: Content, vault: Vault): Problem[] {
  if (!isWholeMap(vault)) return [];
  const sketch = wholeMap(content, vault, Random.fromState([1, 2, 3, 4]));
  if (sketch.entry === undefined) return [];
  const entry = cellOf(sketch, sketch.entry);
  const broken = brokenGuarantee(sketch, explore(content, sketch, [entry])) ?? oneWayTrap(content, sketch, entry);
  if (broken === undefined) return [];
  const advice = `Draw each key before its lock${hasOneWays(vault) ? ", and a way round each one-way cell" : ""}.`;
  const message = `map "${vault.id}" cannot be made, as ${broken}. ${advice}`;
  return [problemAt(vault.originOf("rows"), message, "warning")];
}
