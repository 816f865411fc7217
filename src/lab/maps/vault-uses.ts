import { fatalFlaw } from "../../levels/geometry/vaults.ts";
import { RECIPE } from "../../levels/kinds/recipe.ts";
import { drawsMark, VAULT, type Vault } from "../../levels/kinds/vault.ts";
import type { LevelMaker } from "../../levels/maker.ts";
import { planLevel } from "../../levels/plan-level.ts";
import { modOf } from "../../protocol/ids.ts";
import type { ModSource } from "../../protocol/mods.ts";
import type { VaultInLevel, VaultUses } from "../../protocol/vault-uses.ts";
import type { Content } from "../../schema/definition.ts";
import { pictureOf } from "./picture.ts";
import { namesIn } from "./recipe-copy.ts";
import { hostsOf } from "./vault-hosts.ts";

/** How the loaded mods use a vault, and what keeps it out of their levels. Nothing if it did not load. */
export function vaultUses(content: Content, mods: readonly ModSource[], id: string): VaultUses | undefined {
  const vault = content.find(VAULT, id);
  if (vault === undefined) return undefined;
  const namings = content.all(RECIPE).flatMap((recipe) =>
    namesIn(content, recipe)
      .filter((name) => name.kind === "vault" && name.id === id)
      .map(({ key, isParam }) => ({ recipe: recipe.id, key, isParam })),
  );
  return { obstacles: obstaclesOf(content, mods, vault), namings };
}

function obstaclesOf(content: Content, mods: readonly ModSource[], vault: Vault): string[] {
  const marks = [drawsMark(vault, "entry") && "an entry (<)", drawsMark(vault, "exit") && "an exit (>)"].filter(
    Boolean,
  );
  const flaw = marks.length > 0 ? undefined : fatalFlaw(content, vault)?.replace(/^.* is left out, as /, "");
  return [
    vault.fields.weight === 0 && "Its weight is 0. Raise it.",
    marks.length > 0 && `It draws ${marks.join(" and ")}, so it is a whole map. Paint over that to make it a room.`,
    flaw && flaw.charAt(0).toUpperCase() + flaw.slice(1),
    hostsOf(content, mods, vault).obstacle,
  ].filter((obstacle) => typeof obstacle === "string");
}

/**
 * Makes the level of each attempt in turn, and gives the first that got the vault. An attempt's number is its seed.
 * Three in four try a level of the vault's own mod, if that has any for it.
 */
export function findVault(
  maker: LevelMaker,
  mods: readonly ModSource[],
  id: string,
  attempts: readonly number[],
): VaultInLevel | undefined {
  const { content } = maker;
  const vault = content.find(VAULT, id);
  const all = vault ? hostsOf(content, mods, vault).hosts : [];
  const own = all.filter(({ address }) => modOf(address.id) === modOf(id));
  for (const attempt of attempts) {
    const hosts = own.length > 0 && attempt % 4 > 0 ? own : all;
    const { address } = hosts[attempt % hosts.length] ?? {};
    if (address === undefined) break;
    const { level } = planLevel(String(attempt), address, maker);
    if (!level?.floorplan.vaults.includes(id)) continue;
    const { floorplan } = level;
    const areas = floorplan.sketch.vaultAreas.filter((_, index) => floorplan.vaults[index] === id);
    return { attempt, map: pictureOf(content, String(attempt), address, level, {}), areas };
  }
  return undefined;
}
