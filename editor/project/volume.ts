import { computed } from "@preact/signals";
import * as z from "zod/mini";
import { remembered } from "../ui/remembered.ts";

/** How loud the user wants sounds, in every view. */
export class Volume {
  /** In percent. Muting leaves it as it was. */
  readonly level = remembered("volume", z.number().check(z.gte(0), z.lte(100)), 70);
  readonly isMuted = remembered("muted", z.boolean(), false);
  /** From 0 to 1. */
  readonly heard = computed(() => (this.isMuted.value ? 0 : this.level.value / 100));
}
