import { Map as RotMap } from "rot-js";
import { SIZE } from "./dungeon.ts";
import { generation } from "./grid.bench.ts";

const { width, height } = SIZE;
// No game is loaded, so those with locks come only by name.
const patterns = ["two_ways", "lock_and_key", "key_loop", "two_keys", "plunge", "back_door", "secret_way"];

export const rows = [
  generation("Cyclic dungeon, 80×50, through Lua", 2, "layouts:cyclic", { patterns }, "rot.js Digger", (walls) => {
    new RotMap.Digger(width, height).create((x, y, wall) => (walls[y * width + x] = wall));
  }),
];
