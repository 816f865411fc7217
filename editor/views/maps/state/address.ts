import { computed } from "@preact/signals";
import * as z from "zod/mini";
import { remembered } from "../../../ui/remembered.ts";
import { navigate, route } from "../../../ui/route.ts";

const KINDS = ["recipe", "branch", "vault"] as const;
export type SubjectKind = (typeof KINDS)[number];

const ADDRESS = z.object({
  kind: z.enum(KINDS),
  id: z.string(),
  seed: z.optional(z.string()),
  depth: z.optional(z.number()),
  /** The key of the draft whose mods are meant, where others have their ids too. */
  draft: z.optional(z.string()),
});

/** What the view shows: `#/maps?recipe=base:crypt&seed=7&depth=2`. A vault with no id is the painter's front page. */
export type Address = z.infer<typeof ADDRESS>;

const FIRST: Address = { kind: "recipe", id: "base:caverns" };

/** Reads and changes the view's part of the address bar. */
export class MapsRoute {
  readonly #last = remembered("maps/address", ADDRESS, FIRST);
  readonly #lastLevel = remembered("maps/last-level", ADDRESS, FIRST);
  readonly #lastVault = remembered<Address>("maps/last-vault", ADDRESS, { kind: "vault", id: "" });

  /** A bare `#/maps` is wherever the user last was. */
  readonly address = computed((): Address => {
    const { view, params } = route.value;
    const kind = KINDS.find((candidate) => params.has(candidate));
    if (view !== "maps" || kind === undefined) return this.#last.peek();
    const depth = params.get("depth") ?? "";
    return {
      kind,
      id: params.get(kind) ?? "",
      seed: params.get("seed") || undefined,
      depth: /^\d{1,6}$/.test(depth) ? Number(depth) : undefined,
      draft: params.get("draft") ?? undefined,
    };
  });

  /** Apart from the address, so that a change of seed or depth does not recompute the mods. */
  readonly draft = computed(() => this.address.value.draft);

  /** Only another subject adds to the browser's history, so Back does not stop at each seed and level. */
  go(next: Address, isRenamed = false): void {
    const { kind, id, seed, depth, draft } = next;
    const params = {
      [kind]: id,
      ...(seed !== undefined && { seed }),
      ...(depth !== undefined && { depth: `${depth}` }),
      ...(draft !== undefined && { draft }),
    };
    const now = this.address.peek();
    this.#remember(next);
    navigate("maps", params, { replace: isRenamed || (now.kind === kind && now.id === id && now.draft === draft) });
  }

  /** Shows another subject among the same mods. */
  open(next: Omit<Address, "draft">): void {
    this.go({ ...next, draft: this.draft.peek() });
  }

  adjust(change: Pick<Address, "seed" | "depth">): void {
    this.go({ ...this.address.peek(), ...change });
  }

  /** The id of the recipe or branch that was shown last. */
  get lastRecipe(): string {
    return this.#lastLevel.peek().id;
  }

  goBackTo(side: "levels" | "painter"): void {
    this.go((side === "levels" ? this.#lastLevel : this.#lastVault).peek());
  }

  /** Writes the subject and the seed into an address that lacks them, so that a copied link shows the same level. */
  complete(seed: string): void {
    const { view, params } = route.value;
    if (view !== "maps") return;
    if (params.has(this.address.value.kind) && params.get("seed")) this.#remember(this.address.value);
    else this.adjust({ seed });
  }

  #remember(shown: Address): void {
    this.#last.value = shown;
    (shown.kind === "vault" ? this.#lastVault : this.#lastLevel).value = shown;
  }
}
