import { Random } from "../../grid/random.ts";
import { writeLuaLiteral } from "../../formats/lua/lua-writer.ts";
import type { Point, StartOptions } from "../../protocol/command.ts";
import { modOf } from "../../protocol/ids.ts";
import { Mistake } from "../../protocol/problem.ts";
import type { StageEntry } from "../../protocol/stage.ts";
import type { Content } from "../../schema/definition.ts";
import type { Game } from "../../sim/kinds/game.ts";
import { TERRAIN } from "../../sim/kinds/terrain.ts";
import type { Build, Side } from "./side.ts";

/** The open floor, inside its wall. */
const RING = { width: 17, height: 9 };
/** The steps between the two front ranks. They vary, or one speed would always have the first blow. */
const GAP = { least: 4, most: 7 };
/** The rows between the ring and a spectator: too many for a blast to cross. */
const BARRIER = 3;

/** No monster hates this faction, so a side that has it holds together. */
export const AWAY_FACTION = 1_000_000;

/** It sees everything, so that a watched fight has its messages, and nothing has a reason to notice it. */
const SPECTATOR: StageEntry = {
  values: { peaceful: true, invisible: true, sees_invisible: true, sight: 100, speed: 10, max_hp: 999 },
};

/** Peaceful monsters are nobody's enemies until they are given a feud. */
const PROVOKE = `local fighters = player.location:entities({ kind = "monster" })
for _, one in ipairs(fighters) do
  for _, other in ipairs(one.peaceful and not one.is_player and fighters or {}) do
    local watches = other.is_player and other.peaceful
    if not watches and (one.faction == 0) ~= (other.faction == 0) then one:feud(other) end
  end
end`;

/** For the legend, which may need two full sides of different monsters. */
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZαβγδεζηθικλμνξοπρστυφχψωбгджзийлпфцчшщэюя";

export function isInRing({ y }: Point): boolean {
  return y <= RING.height + 1;
}

export function assertHasRing({ fields }: Game): void {
  if (fields.scenario_legend["#"] === undefined || fields.scenario_legend["."] === undefined)
    throw new Mistake(`${fields.title} has no floor to fight on: its scenario_legend needs a "#" and a ".".`);
}

/** The game in which two sides meet. `home` has the players' faction. The seed decides who stands where. */
export function openingOf(
  content: Content,
  game: Game,
  { home, away }: { readonly home: Side; readonly away: Side },
  seed: string,
): StartOptions {
  const random = Random.fromSeed(seed, "arena");
  const cells = [
    wallRow(),
    ...Array.from({ length: RING.height }, () => ["#", ...Array<string>(RING.width).fill("."), "#"]),
  ];
  const legend: Record<string, StageEntry> = {};
  const draw = ({ x, y }: Point, character: string): void => void cells[y]?.splice(x, 1, character);

  const gap = random.int(GAP.least, GAP.most);
  const westFront = 1 + ((RING.width - gap - random.int(0, 1)) >> 1);
  const ends = random.shuffle([
    { front: westFront, back: -1 },
    { front: westFront + gap, back: 1 },
  ]);
  for (const [place, { front, back }] of ends.entries()) {
    const [side, faction] = place === 0 ? [home, 0] : [away, AWAY_FACTION];
    const letters = new Map<string, string>();
    for (const id of new Set(side.monsters)) {
      const letter = LETTERS.charAt(Object.keys(legend).length);
      letters.set(id, letter);
      legend[letter] = { id, values: { faction } };
    }
    const fighters = [...(side.build ? ["@"] : []), ...side.monsters.flatMap((id) => letters.get(id) ?? [])];
    const places = ranks(fighters.length, random);
    for (const [index, letter] of random.shuffle(fighters).entries()) {
      const { rank, row } = places[index] ?? { rank: 0, row: 0 };
      draw({ x: front + back * rank, y: 1 + row }, letter);
    }
  }

  if (home.build === undefined) {
    const window = content.all(TERRAIN).find(({ fields }) => fields.solid && !fields.opaque && !fields.opens_to);
    legend["="] = { terrain: window?.id ?? game.fields.scenario_legend["#"] };
    legend["@"] = SPECTATOR;
    for (let row = 0; row <= BARRIER; row++) cells.push(["#", ...Array<string>(RING.width).fill("="), "#"]);
    draw({ x: (RING.width + 1) / 2, y: cells.length - 1 }, "@");
  }
  const rows = [...cells, wallRow()].map((row) => row.join(""));
  const setup = [...(home.build ? [outfitting(game, home.build)] : []), PROVOKE].join("\n");
  return { seed, game: modOf(game.id), choices: home.build?.choices, stage: { rows, legend, setup, keepsSides: true } };
}

function wallRow(): string[] {
  return Array<string>(RING.width + 2).fill("#");
}

/** Ranks fill from the front, each shoulder to shoulder about the middle, give or take a step. */
function ranks(count: number, random: Random): { rank: number; row: number }[] {
  const drift = random.int(-1, 1);
  return Array.from({ length: count }, (_, index) => {
    const rank = Math.floor(index / RING.height);
    const spare = RING.height - Math.min(RING.height, count - rank * RING.height);
    return { rank, row: Math.max(0, Math.min(spare, (spare >> 1) + drift)) + (index % RING.height) };
  });
}

/** Without the game's own `outfit`, whatever can change its holder is worn. */
function outfitting(game: Game, { level, gear }: Build): string {
  const wear = game.fields.outfit
    ? `defs.get("game", "${game.id}").outfit(player, ${level}, gear)`
    : "for _, item in ipairs(gear) do item.equipped = item.modifies ~= nil end";
  return `local gear = {}
for _, id in ipairs(${writeLuaLiteral([...gear])}) do gear[#gear + 1] = player:give(defs.get("item", id)) end
${wear}`;
}
