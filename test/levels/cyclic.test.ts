import { describe, expect, test } from "vitest";
import { flawOf } from "../../src/grid/cyclic/pattern.ts";
import { Random } from "../../src/grid/random.ts";
import { compiled } from "../../src/levels/kinds/cycle-pattern.ts";
import { COMPASS, STEPS } from "../../src/protocol/one-way.ts";
import { load, tiny } from "../support/mods.ts";
import { Walker } from "./any-order.ts";
import { brokenGuarantees, drawing } from "./checker.ts";
import { mod, said, seeds, world } from "./world.ts";

const CASES = 120;
const CYCLIC = "layoutstyle cyclic; dungeon_depth 9; dungeon_level 4";
const game = world();

function faultsOf(made: ReturnType<typeof game.level>, random: Random, promised = {}, hurry = 0) {
  const { plan, floorplan } = made;
  const walker = new Walker(game.content, plan);
  const planned = [...new Set(floorplan.sketch.graph.edges.flatMap(({ lock }) => lock ?? []))];
  return [
    ...brokenGuarantees(game.content, plan, promised),
    ...walker.faultsInSomeOrder(random, { hurry }),
    ...walker.faultsInSomeOrder(random, { hurry: 1, searches: false }),
    ...random
      .shuffle(planned)
      .slice(0, 6)
      .flatMap((lock) => (walker.canBypass(lock) ? "a lock is bypassed" : [])),
  ];
}

function labelsOf(recipe: string, made = game, seed = "1") {
  return made.level(recipe, seed).floorplan.sketch.graph.nodes.flatMap(({ label }) => label ?? []);
}

describe("the guarantees", () => {
  test("hold in any order of play, whatever else the recipe asks for", () => {
    const seen = { oneWays: 0, locks: 0, vaults: 0 };
    for (const seed of seeds(CASES)) {
      const random = Random.fromSeed(seed, "recipe");
      const vaults = random.pick([0, 0, 3, 12]);
      const symmetry = random.pick([1, 1, 2, 3, 4]);
      const side = () => random.pick([18, 19, random.int(18, 50), random.int(50, 90), random.int(50, 90)]);
      const recipe = [
        `${CYCLIC}; xsize ${side()}; ysize ${side()}; symmetry ${symmetry}; vaults ${vaults}`,
        `expand2x ${random.chance(0.25)}; treasureoptions ${random.pick([0, 2, 8, 15])}`,
        `room_size ${random.int(3, 12)}; cycle_size ${random.int(3, 14)}; side_rooms ${random.int(0, 2) / 2}`,
        `caves ${random.int(0, 2) / 2}`,
        random.pick(["doorstyle none", "wallstyle none", ...Array<string>(8).fill("doorstyle wooden")]),
      ].join("; ");
      const made = game.level(recipe, seed);
      const isMirrored = vaults === 0 && !made.problems.some(({ message }) => message.startsWith("symmetry"));
      const promised = { onward: true, symmetry: isMirrored && /options 0/.test(recipe) ? symmetry : 1 };
      expect(faultsOf(made, random, promised, 0.3), `${recipe}, seed ${seed}`).toEqual([]);
      seen.oneWays += made.plan.oneWays?.length ?? 0;
      seen.locks += made.plan.locks.length;
      seen.vaults += made.floorplan.vaults.length;
    }
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(CASES / 4);
  });

  test("hold on a large level", () => {
    const made = game.level(`${CYCLIC}; xsize 250; ysize 200; vaults 30`);
    expect(made.floorplan.vaults.length).toBeGreaterThan(10);
    expect(faultsOf(made, Random.fromSeed("1", "play"), {}, 1)).toEqual([]);
  });

  test("the largest level fits the budget and the limit on things, even with the smallest rooms", () => {
    const { plan } = game.level(`${CYCLIC}; xsize 1000; ysize 1000; room_size 3; cycle_size 3; symmetry 4`);
    expect(plan.oneWays?.length).toBeGreaterThan(300);
  });

  test("hold with a side exit", () => {
    const branches = `
      define.branch("loops", { recipes = { "loops" } })
      define.branch("aside", { recipes = { "loops" }, entrance = { branch = "loops", min_depth = 1, max_depth = 1 } })`;
    const made = world(
      mod("m", { "init.lua": branches, "levels/loops.recipe": "layoutstyle cyclic\ndungeon_depth 2" }),
    );
    for (const seed of seeds(8)) {
      const level = made.branch("m:loops", 1, seed);
      expect(level.plan.exits.map(({ role }) => role)).toContain("side");
      expect(faultsOf(level, Random.fromSeed(seed, "play"))).toEqual([]);
    }
  });

  test("the independent search finds a trap, and a way round a lock", () => {
    const { plan } = game.level(`${CYCLIC}; patterns key_loop; cycles 1; treasureoptions 32`);
    const { x, y } = plan.entry;
    const faults = COMPASS.flatMap((towards) => {
      const oneWays = [{ ...plan.locks[0], towards, isShortcut: false }];
      return new Walker(game.content, { ...plan, oneWays, locks: [] }).faultsInSomeOrder(Random.fromSeed("1", "play"));
    });
    expect(faults.sort()).toEqual(["a trap", "an exit is out of reach"]);
    const loose = new Walker(game.content, { ...plan, locks: [{ x: x + 1, y, lock: "loose" }] });
    expect(loose.canBypass("loose")).toBe(true);
  });
});

describe("the layout", () => {
  test("gives the same level for a seed, whether or not its steps are watched", () => {
    const source = { type: "text", text: "layoutstyle cyclic" } as const;
    const { map, steps = [] } = game.lab.generate({ source, seed: "7", steps: true });
    expect(world().lab.generate({ source, seed: "7" }).map).toEqual(map);
    const stages = ["cycle 1", "cycle 2", "side rooms", "rooms", "passages"].map((stage) => `cycles: ${stage}`);
    expect(steps.map(({ name }) => name)).toEqual(expect.arrayContaining(stages));
    expect(steps[1].graph?.nodes.length).toBeGreaterThan(steps[0].graph?.nodes.length ?? Infinity);
  });

  test.each(["two_ways", "lock_and_key", "key_loop", "two_keys", "plunge", "back_door", "secret_way"])(
    "fits %s into the smallest level, when a recipe asks for it",
    (name) => {
      for (const seed of seeds(6))
        expect(new Set(labelsOf(`${CYCLIC}; xsize 18; ysize 18; patterns ${name}`, game, seed))).toEqual(
          new Set([name]),
        );
    },
  );

  test("stops at so many cycles", () => {
    expect(labelsOf(`${CYCLIC}; cycles 2`)).toHaveLength(2);
  });

  test("names a misspelt pattern on its line of the recipe", () => {
    expect(said(game.attempt("layoutstyle cyclic; patterns plunge, key_lop").problems)).toEqual([
      expect.stringMatching(/^2: .*"key_lop".*Did you mean "(layouts:)?key_loop"/),
    ]);
  });

  test.each(["", "symmetry 4", "expand2x yes", "symmetry 2; expand2x yes"])("has a true graph with %j", (more) => {
    const { plan, floorplan } = game.level(`${CYCLIC}; xsize 101; ysize 80; treasureoptions 32; ${more}`);
    const { nodes, edges } = floorplan.sketch.graph;
    const places = (list: readonly ({ x: number; y: number } | undefined)[]) =>
      list.map((it) => `${it?.x} ${it?.y}`).sort();
    const gates = (...types: string[]) => edges.filter(({ gate }) => types.includes(gate ?? "")).map(({ via }) => via);
    const holders = plan.things.filter((it) => [it, ...(it.contents ?? [])].some(({ fields }) => fields?.unlocks));
    expect(places(gates("lock"))).toEqual(places(plan.locks));
    expect(places(gates("one_way", "shortcut"))).toEqual(places(plan.oneWays ?? []));
    expect(places(nodes.filter(({ key }) => key))).toEqual(places(holders));
    expect(nodes.every(({ x, y }) => floorplan.sketch.isOpenAt(x, y))).toBe(true);
  });

  test("any layout can tell the engine its graph", () => {
    const made = world(
      mod("m", {
        "init.lua": `define.layout("line", { generate = function(grid)
          grid:fill("floor")
          grid:add_node(3, 4, { label = "hall" })
          grid:add_edge({ x = 3, y = 4 }, { x = 6, y = 4 }, { gate = "one_way" })
        end })`,
      }),
    );
    const source = { type: "text", text: "layoutstyle line\nxsize 30\nysize 12\nsymmetry 2" } as const;
    expect(made.lab.generate({ source, seed: "1", overlays: true }).overlays?.graph).toMatchObject({
      nodes: [
        { x: 2, y: 3, label: "hall" },
        { x: 27, y: 3, label: "hall" },
      ],
      edges: [
        { from: { x: 2 }, to: { x: 5 } },
        { from: { x: 27 }, to: { x: 24 }, gate: "one_way" },
      ],
    });
  });
});

describe("a one-way cell that a mod draws", () => {
  const made = world(
    mod("m", {
      "vaults/slide.vault": "weight 9999\nv = one_way east\nmap\n#######\nD.v...D\n#######",
      "init.lua": `define.layout("ring", {
        params = { turns = { type = "integer", default = 0 }, scale = { type = "integer", default = 1 } },
        generate = function(grid, params)
          local legend = { v = { one_way = "east" } }
          grid:stamp(2, 2, ".v...\\n.###.\\n.###.\\n.###.\\n.....", { legend = legend, quarter_turns = params.turns })
          grid:scale(params.scale)
        end,
      })`,
    }),
  );
  const RING = "layoutstyle ring; xsize 30; ysize 30; treasureoptions 32";

  test("turns with its vault", () => {
    const directions = seeds(20).flatMap((seed) => {
      const { plan } = made.level("layoutstyle rogue; xsize 40; ysize 30; vaults 1", seed);
      const rows = drawing(made.content, plan);
      return (plan.oneWays ?? []).map(({ x, y, towards }) => {
        expect(rows[y + 4 * STEPS[towards].dy][x + 4 * STEPS[towards].dx]).toBe("D");
        return towards;
      });
    });
    expect(new Set(directions).size).toBe(4);
  });

  test("turns with a stamp, and fills its passage when scaled or expanded", () => {
    expect(made.level(`${RING}; turns 1`).plan.oneWays).toMatchObject([{ x: 5, y: 2, towards: "south" }]);
    expect(made.level(`${RING}; scale 3`).plan.oneWays?.map(({ y }) => y)).toEqual([3, 4, 5]);
    const { plan } = made.level(`${RING}; expand2x yes`);
    expect(plan.oneWays).toMatchObject([{ x: 4, y: 2 }]);
    expect(
      drawing(made.content, plan)
        .slice(1, 4)
        .map((row) => row[4]),
    ).toEqual(["#", ".", "#"]);
  });
});

describe("a mod's pattern", () => {
  const define = (fields: string) => world(mod("m", { "init.lua": `define.cycle_pattern("mine", { ${fields} })` }));

  test("is used by its bare name, with what it places", () => {
    const made = define(`weight = 0, nests = false, short = { { lock = "a" } },
      long = { { key = "a", place = { monster = "base:kobold" } }, "one_way_back" }`);
    expect(said(made.report.problems)).toEqual([]);
    expect(labelsOf(CYCLIC, made)).not.toContain("mine");
    expect(labelsOf(`${CYCLIC}; patterns mine`, made)).toEqual(["mine"]);
    const { things, locks } = made.level(`${CYCLIC}; patterns mine; treasureoptions 32`).plan;
    expect(things.find(({ contents }) => contents?.[0]?.fields?.unlocks === locks[0].lock)?.id).toBe("base:kobold");
  });

  test.each([
    [`short = { "lock" }`, "has a lock with no key"],
    [`short = { { key = "red" } }`, 'has the key "red" that opens nothing'],
    [`short = { "lock", "key", "shortcut" }, long = { "shortcut" }`, "a key cannot be had before its lock"],
    [`short = { "one_way_back" }, long = { "shortcut" }`, "no way leads to its goal"],
    [`short = { "hidden" }, long = { "hidden" }`, "no way leads to its goal without finding a hidden door"],
    [`short = { "one_way_back", "treasure", "one_way" }`, "has a room that nobody can enter"],
    [`short = { "one_way" }, long = { "one_way" }`, 'could trap a player beyond the one-way way in "short"'],
    [`short = { "key", "lock" }, long = { "one_way" }`, 'could trap a player beyond the one-way way in "long"'],
    [`beyond = { "one_way" }`, 'could trap a player beyond the one-way way in "beyond"'],
    [`long = { { place = "wall" } }`, "would block the room"],
    [`long = { { place = { lock = "x" } } }`, 'cannot have "lock"'],
    [`long = { "gaurd" }`, 'not "gaurd"'],
  ])("{ %s } is refused as the mod loads", (fields, message) => {
    expect(load(tiny(`define.cycle_pattern("mine", { ${fields} })`)).problems).toEqual([
      expect.stringContaining(message),
    ]);
  });

  test("that loads never breaks a guarantee", () => {
    const random = Random.fromSeed("1", "patterns");
    const words = ["lock", "key", "key", "hidden", "one_way", "one_way_back", "shortcut", "guard"] as const;
    const arc = (most: number) => Array.from({ length: random.int(0, most) }, () => random.pick(words));
    const sound = Array.from({ length: 3000 }, () => ({ short: arc(3), long: arc(3), beyond: arc(2) }))
      .filter((arcs) => {
        const fields = { ...arcs, weight: 1, nests: true, hosts: true };
        return !flawOf(compiled({ id: "m:p", fields, originOf: () => ({ mod: "m", file: "", line: 1 }) }));
      })
      .map((arcs, index) => {
        const fields = Object.entries(arcs).map(
          ([name, steps]) => `${name} = {${steps.map((step) => `"${step}"`).join()}}`,
        );
        return `define.cycle_pattern("p${index}", { ${fields.join()} })`;
      });
    const made = world(mod("m", { "init.lua": sound.join("\n") }));
    expect([sound.length > 200, made.report.problems]).toEqual([true, []]);
    for (const seed of seeds(CASES / 6)) {
      const walker = new Walker(made.content, made.level(`${CYCLIC}; room_size 4`, seed).plan);
      expect(walker.faultsInSomeOrder(random)).toEqual([]);
      expect(walker.faultsInSomeOrder(random, { searches: false })).toEqual([]);
    }
  });
});
