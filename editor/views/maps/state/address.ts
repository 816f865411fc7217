import { computed } from "@preact/signals";
import * as z from "zod/mini";
import { navigate, route } from "../../../ui/route.ts";
import { remembered } from "../../../ui/remembered.ts";

const KINDS = ["recipe", "branch", "vault"] as const;
export type SubjectKind = (typeof KINDS)[number];

const ADDRESS = z.object({
  kind: z.enum(KINDS),
  id: z.string(),
  seed: z.optional(z.string()),
  depth: z.optional(z.number()),
});

/** What the view shows: `#/maps?recipe=base:crypt&seed=7&depth=2`. A vault with no id is the painter's front page. */
export type Address = z.infer<typeof ADDRESS>;

const FIRST: Address = { kind: "recipe", id: "base:caverns" };

const last = remembered("maps/address", ADDRESS, FIRST);
const lastLevel = remembered("maps/last-level", ADDRESS, FIRST);
const lastVault = remembered<Address>("maps/last-vault", ADDRESS, { kind: "vault", id: "" });

/** A bare `#/maps` is wherever the user last was. */
export const address = computed((): Address => {
  const { view, params } = route.value;
  const kind = KINDS.find((candidate) => params.has(candidate));
  if (view !== "maps" || kind === undefined) return last.peek();
  const depth = params.get("depth") ?? "";
  return {
    kind,
    id: params.get(kind) ?? "",
    seed: params.get("seed") || undefined,
    depth: /^\d{1,6}$/.test(depth) ? Number(depth) : undefined,
  };
});

/** Back returns from another subject, but not from each seed and level. */
export function go(next: Address, isRenamed = false): void {
  const { kind, id, seed, depth } = next;
  const params = { [kind]: id, ...(seed !== undefined && { seed }), ...(depth !== undefined && { depth: `${depth}` }) };
  const now = address.peek();
  remember(next);
  navigate("maps", params, { replace: isRenamed || (now.kind === kind && now.id === id) });
}

export function adjust(change: Pick<Address, "seed" | "depth">): void {
  go({ ...address.peek(), ...change });
}

export function remember(shown: Address): void {
  last.value = shown;
  (shown.kind === "vault" ? lastVault : lastLevel).value = shown;
}

export function goBackTo(side: "levels" | "painter"): void {
  go((side === "levels" ? lastLevel : lastVault).peek());
}
