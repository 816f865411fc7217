import * as z from "zod/mini";
import type { Keymap } from "../../src/controls/bindings.ts";
import { sharedBetweenTabs } from "../ui/shared-between-tabs.ts";

type Keymaps = Readonly<Record<string, Keymap>>;

/** The player's own keys, by the title of the game. */
export const keymaps = sharedBetweenTabs<Keymaps>("keys", {
  schema: z.record(z.string(), z.record(z.string(), z.array(z.string()))),
  initial: {},
  merge(base, earlier, later) {
    const titles = Object.keys({ ...earlier, ...later });
    return Object.fromEntries(titles.map((title) => [title, mergeKeymaps(base[title], earlier[title], later[title])]));
  },
});

function mergeKeymaps(base: Keymap = {}, earlier: Keymap = {}, later: Keymap = {}): Keymap {
  return Object.fromEntries(
    Object.keys({ ...earlier, ...later }).flatMap((id) => {
      const keys = JSON.stringify(later[id]) === JSON.stringify(base[id]) ? earlier[id] : later[id];
      return keys ? [[id, keys]] : [];
    }),
  );
}
