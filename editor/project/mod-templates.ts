import { encodeText } from "../../src/formats/text/text.ts";
import type { ModFiles } from "../../src/protocol/mods.ts";
import { bareModFiles } from "./drafts/bare-mod.ts";

/** Each has a folder of that name in `mod-templates/`. */
export const MOD_TEMPLATES = [
  { name: "monster", label: "Monster", about: "A variant of one that exists.", needs: "base" },
  { name: "behaviour", label: "Behaviour", about: "A rule for a monster's mind.", needs: "base" },
  { name: "corpse-effect", label: "Corpse effect", about: "What eating the dead does.", needs: "base" },
  { name: "layout", label: "Layout", about: "A shape of level, and its recipe.", needs: "base" },
  { name: "rebalance", label: "Rebalance", about: "Patches to other mods' monsters.", needs: "base" },
  { name: "game", label: "Whole game", about: "Its own rules, from nothing.", needs: "layouts" },
] as const;

export type TemplateName = (typeof MOD_TEMPLATES)[number]["name"];

const TEXTS = import.meta.glob<string>("./mod-templates/**/*", { query: "?raw", import: "default", eager: true });

export function newModFiles(id: string, title: string, template: TemplateName): ModFiles {
  const folder = `./mod-templates/${template}/`;
  const files = Object.entries(TEXTS).filter(([path]) => path.startsWith(folder));
  return new Map([
    ...bareModFiles(id, title, MOD_TEMPLATES.find(({ name }) => name === template)?.needs),
    ...files.map(([path, text]) => [path.slice(folder.length), encodeText(text)] as const),
  ]);
}
