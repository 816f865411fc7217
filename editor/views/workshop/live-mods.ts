import { computed } from "@preact/signals";
import { sameMods } from "./state/setup.ts";
import { preview } from "./preview/instance.ts";
import type { Source } from "../../project/drafts/sources.ts";
import { draft } from "../../project/drafts/workspace.ts";

let last: readonly Source[] = [];

/** The draft and what it needs, unless it fails to load. It stays the same list until one of them is edited. */
export const liveMods = computed((): readonly Source[] | undefined => {
  const mods = preview.standing.value === "live" ? preview.running.value?.mods : undefined;
  if (mods === undefined || mods[0]?.key !== draft.value?.key) return undefined;
  if (!sameMods(mods, last)) last = mods;
  return last;
});

export const isBroken = computed(() => preview.standing.value !== "live" && preview.standing.value !== "starting");
