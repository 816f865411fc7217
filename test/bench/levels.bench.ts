import { seeds, world } from "../levels/world.ts";
import { type Row, timed } from "./harness/row.ts";

function furnished(name: string, target: number, recipe: string): Row {
  return timed({
    name,
    target,
    prepare() {
      const { level } = world();
      let seed = 0;
      return () => level(`${recipe}; dungeon_depth 2; vaults 2`, String(seed++));
    },
  });
}

function surveyed(name: string, target: number, text: string, count: number): Row {
  return timed({
    name,
    target,
    prepare() {
      const { lab } = world();
      const source = { type: "text", text: `layoutstyle cave\nxsize 80\nysize 50\n${text}` } as const;
      return () => lab.survey({ source, seeds: seeds(count), heat: { width: 80, height: 50 } });
    },
  });
}

export const rows = [
  furnished("furnished level, 80×50, any layout", 10, "xsize 80; ysize 50"),
  ...["rogue", "maze", "cave"].map((layout) =>
    furnished(`furnished ${layout}, 500×500`, 500, `layoutstyle ${layout}; xsize 500; ysize 500; symmetry 1`),
  ),
  furnished("furnished level, 1000×1000, any layout", 2000, "xsize 1000; ysize 1000"),
  surveyed("survey of 100 caves, 80×50, with packs and a heat map", 1000, "", 100),
  surveyed("giving up on a goal that is out of reach, 80×50", 250, "goal route_length 2000-", 1),
];
