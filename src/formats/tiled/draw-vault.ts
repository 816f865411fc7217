import type { LegendChoice } from "../vault/vault-legend.ts";
import { USUAL_LEGEND, writeLegendEntry } from "../vault/vault-legend.ts";
import type { VaultData } from "../vault/vault.ts";
import type { Site } from "./site.ts";

/** Letters that are one cell each, and that no editor joins or respells: ASCII, Latin, Greek, Cyrillic and Chinese. D is taken. */
const RANGES = [
  [0x61, 0x7a],
  [0x41, 0x43],
  [0x45, 0x5a],
  [0x30, 0x39],
  [0xd8, 0xf6],
  [0x100, 0x131],
  [0x14a, 0x17e],
  [0x3b1, 0x3c9],
  [0x410, 0x44f],
  [0x4e00, 0x9fa5],
] as const;

function* characters(): Generator<string, undefined> {
  for (const [first, last] of RANGES) for (let code = first; code <= last; code++) yield String.fromCharCode(code);
}

/** The rows and the legend. `terrains` are the commonest first, and `terrainOf` is an index into them for each cell. */
export function drawVault(
  site: Site,
  terrains: readonly string[],
  terrainOf: Uint16Array,
): Pick<VaultData, "rows" | "legend"> {
  const { map, walls, specs } = site;
  const legend = new Map<string, LegendChoice>();
  const known = new Map<string, string>();
  const spare = characters();
  function characterFor(spec: LegendChoice, usual: string | undefined): string {
    const key = JSON.stringify(spec, (_, value: unknown) => (typeof value === "bigint" ? `${value}n` : value));
    const character =
      known.get(key) ?? (usual !== undefined && !legend.has(usual) ? usual : (spare.next().value ?? " "));
    known.set(key, character);
    legend.set(character, spec);
    return character;
  }

  const samples = new Map<number, number>();
  for (let cell = 0; cell < walls.length; cell++)
    if (!samples.has(terrainOf[cell] ?? 0) && !specs.has(cell)) samples.set(terrainOf[cell] ?? 0, cell);
  const plain = terrains.map((terrain, index) => {
    const cell = samples.get(index);
    return cell === undefined
      ? " "
      : characterFor({ terrain }, walls[cell] === 1 ? "#" : site.isDoorAt(cell) ? "+" : ".");
  });
  const cells = Array.from(terrainOf, (index) => plain[index]);
  for (const [cell, spec] of specs) {
    const terrain = terrains[terrainOf[cell] ?? 0];
    const usual = spec.mark === undefined ? undefined : spec.mark === "entry" ? "<" : ">";
    const isImplied = terrain === "floor" && Object.keys(spec).length > 0;
    cells[cell] = characterFor(isImplied || terrain === undefined ? spec : { terrain, ...spec }, usual);
  }

  const isUsual = ([character, spec]: [string, LegendChoice]): boolean => {
    const usual = USUAL_LEGEND.get(character);
    return usual !== undefined && writeLegendEntry(usual) === writeLegendEntry(spec);
  };
  const rows = Array.from({ length: map.height }, (_, y) => cells.slice(y * map.width, (y + 1) * map.width).join(""));
  return { rows, legend: Object.fromEntries([...legend].filter((entry) => !isUsual(entry))) };
}
