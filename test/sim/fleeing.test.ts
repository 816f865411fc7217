import { expect, test } from "vitest";
import { enact } from "../support/mods.ts";

const INIT = `
  define.behaviour("run", { think = function() return act.move_away(world.player) end })
  define.monster("hare", { extends = "rat", behaviours = { "run" }, opens_doors = true })`;

/** Where `h` is after 30 turns, by the drawing's letter for that cell. */
function refuge(drawing: string, setUp = ""): string {
  const rows = drawing.trim().split(/\s+/);
  const script = `local scene = scenario("${rows.join("\\n").replaceAll(/[A-Z]/g, ".")}", { h = "hare", r = "rat" })
    local hare = scene:get("h") ${setUp} scene:wait(30) print(hare.x, hare.y)`;
  const [x = 0, y = 0] = (enact(INIT, script)[0] ?? "").split(" ").map(Number);
  return rows[y - 1]?.[x - 1] ?? "";
}

test("a runner leaves a corner for a doorway that it reaches first, and not a longer way behind the threat", () => {
  expect(
    refuge(`
      #########.......h#######
      .........@.......#######
      .########........#######
      .########........#######
      B###############.#######
      ################.......A`),
  ).toBe("A");
});

test("it passes the threat when that is the way out", () => {
  expect(
    refuge(`
      h....########
      ..@..########
      .....+.......
      ############A`),
  ).toBe("A");
});

test("it passes a short dead end for a way that leads on", () => {
  expect(
    refuge(`
      ####B#########
      ####.#########
      @..h.........A`),
  ).toBe("A");
});

const FORK = `
  ...r..........A
  .##############
  h@#############
  .##############
  +........B#####`;

test.each([
  ["a friend that never moves", "", "B"],
  ["a locked door", `scene:get("r"):remove() scene.level:set_lock({ x = 1, y = 5 }, "jail")`, "A"],
  ["a door that it cannot open", `scene:get("r"):remove() hare.opens_doors = false`, "A"],
])("it takes no way that is barred by %s", (_, setUp, end) => {
  expect(refuge(FORK, setUp)).toBe(end);
});

test("in a dead end it can step away but not escape, and at the end it is cornered", () => {
  const script = `local scene = scenario("..h@...", { h = "hare" }) local hare = scene:get("h")
    print(hare:step_away(scene.player), hare:can_escape(scene.player))
    scene:wait(2) print(hare:step_away(scene.player), hare:can_escape(scene.player))`;
  expect(enact(INIT, script)).toEqual(["-1 false", "nil false"]);
});

test("step_back only widens the gap", () => {
  const script = `local scene = scenario("h@....\\n......\\n#####.\\n......", { h = "hare" }) local hare = scene:get("h")
    print(hare:step_away(scene.player)) print(hare:step_back(scene.player))`;
  expect(enact(INIT, script)).toEqual(["1 1", "0 1"]);
});

test("on random levels, one that runs from a threat that stands still never comes to a cell twice", () => {
  const script = `local steps = 0
    for seed = 1, 40 do
      local rng, rows = scenario("@", {}, { seed = tostring(seed) }) and world.rng, {}
      for y = 1, 20 do
        local row = {}
        for x = 1, 45 do row[x] = rng:weighted({ ["."] = 12, ["#"] = seed % 12, ["+"] = 1 }) end
        if y == 10 then row[12], row[14] = "@", "h" end
        rows[y] = table.concat(row)
      end
      local scene = scenario(table.concat(rows, "\\n"), { h = { "hare", opens_doors = false, passes_walls = seed % 5 == 0 } })
      local hare, seen = scene:get("h"), {}
      while hare:step_away(scene.player) do
        local cell = hare.x * 100 + hare.y
        assert(not seen[cell], "seed " .. seed)
        seen[cell], steps = true, steps + 1
        scene:wait(1)
      end
    end
    print(steps)`;
  expect(Number(enact(INIT, script)[0])).toBeGreaterThan(600);
});
