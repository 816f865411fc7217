import { parseDice } from "../../grid/dice.ts";
import type { Schema } from "../../protocol/schema.ts";
import { writeLuaLiteral } from "../lua/lua-writer.ts";
import type { Converted } from "./bestiary.ts";
import { clamp, hitDice } from "./figures.ts";
import type { ImportRules } from "./import-rules.ts";
import { mean } from "./values.ts";

export function fitSetting(game: string): Schema {
  const doc = `Scales health and damage to the ${game} game's. Off, they are as the edit files say, and far deadlier.`;
  return { type: "boolean", default: true, doc };
}

/** How many monsters make a fair sample of a level. With fewer in the whole file, nothing is scaled. */
const SAMPLE = 5;

/**
 * The mod's `init.lua`. Health in the Angband family climbs a hundredfold, so each level gets factors that bring its
 * median monster to the game's curves. Monsters of one level keep their proportions.
 */
export function fitScript(id: string, game: string, { balance }: ImportRules, monsters: readonly Converted[]): string {
  const wanted = (figure: "health" | "damage", { source }: Converted): number =>
    balance[figure].start + balance[figure].perLevel * source.level;
  const ordinary = monsters.filter(({ source }) => !source.flags.includes("UNIQUE"));
  const levels = [...new Set(monsters.map(({ source }) => source.level))].sort((left, right) => left - right);
  const rows = levels.map((level) => {
    const health = factor(level, ordinary, (each) => wanted("health", each) / (10 * hitDice(each.source)));
    const damage = factor(
      level,
      ordinary,
      (each) => wanted("damage", each) / (balance.blowsPerTurn * blowDamage(each)),
    );
    return `  [${level}] = { health = ${health}, damage = ${damage} },`;
  });
  return `-- The edit files keep the source's figures. These factors, by level, bring them to the ${game} game's.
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

  on(${writeLuaLiteral(balance.damageEvent)}, function(event)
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

/** The mean damage of its blows, weighted by its speed. */
function blowDamage({ source, traits }: Converted): number {
  const blows = traits.blows.flatMap(({ method, dice }) => (method === "HIT" && parseDice(dice)) || []);
  return (blows.reduce((sum, dice) => sum + mean(dice), 0) / blows.length) * (source.speed / 10);
}
