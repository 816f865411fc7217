import type { VaultData } from "../vault/vault.ts";

/** How deep each of Crawl's branches usually begins, and how many levels it has. */
const BRANCHES = new Map<string, readonly [first: number, levels: number]>([
  ["temple", [5, 1]],
  ["lair", [10, 5]],
  ["orc", [11, 2]],
  ["elf", [13, 3]],
  ...["swamp", "shoals", "snake", "spider"].map((name) => [name, [13, 4]] as const),
  ["slime", [15, 5]],
  ["vaults", [15, 5]],
  ["depths", [16, 4]],
  ["crypt", [18, 3]],
  ["tomb", [21, 3]],
  ["zot", [20, 5]],
  ["abyss", [20, 7]],
  ...["hell", "pan", "dis", "geh", "coc", "tar", "zig"].map((name) => [name, [22, 7]] as const),
  ["sewer", [4, 1]],
  ["ossuary", [6, 1]],
  ["bailey", [11, 1]],
  ["icecv", [13, 1]],
  ["volcano", [13, 1]],
  ["gauntlet", [13, 1]],
  ["bazaar", [16, 1]],
  ["trove", [16, 1]],
  ["wizlab", [20, 1]],
  ["desolation", [20, 1]],
]);
/** The main dungeon stands for a game's whole depth, so its open ranges stay open. */
const LAST_OF_DUNGEON = 15;
const MOST_PLACES = 60;

interface Range {
  readonly branch: string;
  readonly least: number;
  readonly most: number;
}

/**
 * The span of level numbers that a list such as `D:4-9, Lair, !Lair:$` covers. What lies below the game's `deepest`
 * level is put there. `unknown` is told of each place that cannot be read.
 */
export function depthsOf(
  text: string,
  deepest: number,
  unknown: (place: string) => void,
): Pick<VaultData, "min_depth" | "max_depth"> {
  const wanted: Range[] = [];
  const barred: Range[] = [];
  for (const place of new Set(text.split(",", MOST_PLACES).map((it) => it.replaceAll(/\s/g, "")))) {
    const range = place === "" ? undefined : rangeOf(place.replace(/^!/, "").toLowerCase());
    if (range) (place.startsWith("!") ? barred : wanted).push(range);
    else if (place !== "") unknown(place);
  }
  const upwards = barred.toSorted((one, other) => one.least - other.least);
  const downwards = upwards.toSorted((one, other) => other.least - one.least);
  const spans = wanted.map(({ branch, least, most }) => {
    const applies = (bar: Range, level: number): boolean =>
      (bar.branch === branch || bar.branch === "") && bar.least <= level && level <= bar.most;
    return {
      least: upwards.reduce((level, bar) => (applies(bar, level) ? bar.most + 1 : level), least),
      most: downwards.reduce((level, bar) => (applies(bar, level) ? bar.least - 1 : level), most),
    };
  });
  const left = spans.filter(({ least, most }) => least <= most && least < Infinity);
  if (left.length === 0) return {};
  const least = left.reduce((found, span) => Math.min(found, span.least), deepest);
  const most = left.reduce((found, span) => Math.max(found, span.most), 0);
  return { ...(least > 1 && { min_depth: least }), ...(most < Infinity && { max_depth: most }) };
}

function rangeOf(place: string): Range | undefined {
  const [, branch = "", levels = "*"] = /^([a-z]+)(?::(.*))?$/.exec(place) ?? ["", "", place];
  const isDungeon = branch === "d" || branch === "";
  const [first, length = 1] = isDungeon ? [1, LAST_OF_DUNGEON] : (BRANCHES.get(branch) ?? []);
  const [, from, dash, to] = /^(\d{1,4}|\$)?(-)?(\d{1,4}|\$)?$/.exec(levels === "*" ? "1-" : levels) ?? [];
  if (first === undefined || (from ?? to) === undefined) return undefined;
  const level = (number: string): number => first - 1 + (number === "$" ? length : Number(number));
  const end = dash === undefined ? from : to;
  const last = isDungeon ? Infinity : level("$");
  return { branch, least: level(from ?? "1"), most: end === undefined ? last : level(end) };
}
