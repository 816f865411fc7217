import * as z from "zod/mini";
import type { Keymap } from "../../src/controls/bindings.ts";
import { type Shared, sharedBetweenTabs } from "../ui/shared-between-tabs.ts";

/** The player's own keys, by the title of the game. */
export type Keymaps = Readonly<Record<string, Keymap>>;

export function createKeymaps(): Shared<Keymaps> {
  return sharedBetweenTabs<Keymaps>("keys", {
    schema: z.record(z.string(), z.record(z.string(), z.array(z.string()))),
    initial: {},
    merge(base, earlier, later) {
      const titles = Object.keys({ ...earlier, ...later });
      return Object.fromEntries(
        titles.map((title) => [title, mergeKeymaps(base[title], earlier[title], later[title])]),
      );
    },
  });
}

function mergeKeymaps(base: Keymap = {}, earlier: Keymap = {}, later: Keymap = {}): Keymap {
  return Object.fromEntries(
    Object.keys({ ...earlier, ...later }).flatMap((id) => {
      const keys = JSON.stringify(later[id]) === JSON.stringify(base[id]) ? earlier[id] : later[id];
      return keys ? [[id, keys]] : [];
    }),
  );
}
