import { parseDice } from "../../grid/dice.ts";
import type { Converted } from "./bestiary.ts";
import { clamp, hitDice } from "./figures.ts";
import { mean } from "./records.ts";

export const FIT_SETTING = {
  type: "boolean",
  default: true,
  doc: "Scales health and damage to the base game's. Off, they are as the edit files say, and far deadlier.",
};

/** How many monsters make a fair sample of a level. With fewer in the whole file, nothing is scaled. */
const SAMPLE = 5;

/**
 * The mod's `init.lua`. Health in the family climbs a hundredfold where the base game's climbs tenfold, so each level
 * gets factors that bring its median monster to the base game's. Monsters of one level keep their proportions.
 */
export function fitScript(id: string, monsters: readonly Converted[]): string {
  const ordinary = monsters.filter(({ source }) => !source.flags.includes("UNIQUE"));
  const levels = [...new Set(monsters.map(({ source }) => source.level))].sort((left, right) => left - right);
  const rows = levels.map((level) => {
    const health = factor(level, ordinary, ({ source }) => (2 + 6 * source.level) / (10 * hitDice(source)));
    const damage = factor(level, ordinary, (monster) => (1.5 + monster.source.level) / damageATurn(monster));
    return `  [${level}] = { health = ${health}, damage = ${damage} },`;
  });
  return `-- The edit files keep the source's figures. These factors, by level, bring them to the base game's.
local FIT = {
${rows.join("\n")}
}

---@param entity Entity
local function fit_of(entity)
  local def = entity.def
  return entity.kind == "monster" and def and def.mod == "${id}" and FIT[def.level]
end

if settings.fit then
  on("spawn", function(event)
    local fit = fit_of(event.entity)
    if fit then event.entity:change({ max_hp = { multiply = fit.health } }) end
  end)

  on("blow", function(event)
    local fit = fit_of(event.attacker)
    if fit then event.damage = event.damage * fit.damage end
  end)
end
`;
}

/** The median ratio of the monsters of this level, or of as many levels round it as make a sample. */
function factor(level: number, monsters: readonly Converted[], ratio: (monster: Converted) => number): number {
  const rated = monsters
    .map((monster) => ({ gap: Math.abs(monster.source.level - level), ratio: ratio(monster) }))
    .filter((each) => Number.isFinite(each.ratio))
    .sort((left, right) => left.gap - right.gap);
  const reach = rated[SAMPLE - 1]?.gap ?? -1;
  const ratios = rated.flatMap((each) => (each.gap <= reach ? each.ratio : [])).sort((left, right) => left - right);
  return Number(clamp(ratios[ratios.length >> 1] ?? 1, 0.001, 2).toPrecision(2));
}

/** The base game strikes one blow, picked at random, each go. */
function damageATurn({ source, traits }: Converted): number {
  const blows = traits.blows.flatMap(({ method, dice }) => (method === "HIT" && parseDice(dice)) || []);
  return (blows.reduce((sum, dice) => sum + mean(dice), 0) / blows.length) * (source.speed / 10);
}
