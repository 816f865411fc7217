import type { Random } from "../grid/random.ts";
import type { LevelJob } from "./job.ts";
import { VAULT, type Vault } from "./kinds/vault.ts";
import { allottedVaults, isOnce } from "./once-vaults.ts";
import { askedTags, vaultCount } from "./recipe-check.ts";
import { suitsLevel } from "./vault-rules.ts";
import { matchesTags, type TagQuery } from "./vault-tags.ts";

/** The vaults that one attempt at a level may have, and those that it has. The layout and the recipe share it. */
export class VaultPool {
  readonly placed: Vault[] = [];
  #allotted: ReadonlyMap<Vault, number> | undefined;

  constructor(
    readonly job: LevelJob,
    /** What the layout draws will be mirrored. */
    readonly isMirrored: boolean,
  ) {}

  /** By default, for the recipe's tags. */
  matching(query: TagQuery = askedTags(this.job.content, this.job.outline.recipe)): Vault[] {
    const { content, outline } = this.job;
    const suitable = content.all(VAULT).filter((vault) => suitsLevel(vault, outline) && matchesTags(vault, query));
    return suitable.filter((vault) => this.#weightOf(vault) > 0);
  }

  /** A vault comes again only when all the others have had their turn, and a once-vault never does. */
  pick(among: readonly Vault[], random: Random): Vault | undefined {
    const fresh = among.filter((vault) => !this.placed.includes(vault));
    const pool = fresh.length > 0 ? fresh : among.filter((vault) => !isOnce(vault));
    return random.weighted(pool, (vault) => this.#weightOf(vault));
  }

  /** A once-vault that a layout asks for in vain, as the recipe does not say that its levels take any such vault. */
  neverAllotted(query: TagQuery): Vault | undefined {
    const { content, outline } = this.job;
    const asked = askedTags(content, outline.recipe);
    const takesSome = asked.wanted.length > 0 || vaultCount(content, outline.recipe) > 0;
    return content
      .all(VAULT)
      .filter((vault) => isOnce(vault) && suitsLevel(vault, outline) && matchesTags(vault, query))
      .find((vault) => !takesSome || !matchesTags(vault, asked));
  }

  #weightOf(vault: Vault): number {
    if (!isOnce(vault)) return Number(vault.fields.weight);
    this.#allotted ??= allottedVaults(this.job);
    return this.#allotted.get(vault) ?? 0;
  }
}
