import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { withDependencies } from "../../src/formats/mod/dependencies.ts";
import { PACK_LIMITS } from "../../src/formats/mod/mod-paths.ts";
import { orderMods } from "../../src/packs/load-order.ts";
import type { ModSource } from "../../src/protocol/mods.ts";
import { formatOrigin } from "../../src/protocol/problem.ts";
import { filesOf, modOf } from "./fixtures.ts";

const any = (...ids: string[]) => Object.fromEntries(ids.map((id) => [id, "*"]));
const needing = (id: string, ...needs: string[]) => modOf(id, { dependencies: any(...needs) });

function order(sources: ModSource[], alreadyFailed: string[] = []) {
  const { mods, failed, problems } = orderMods(sources, new Set(alreadyFailed));
  const said = problems.map((problem) => `${formatOrigin(problem)}: ${problem.message}`);
  return { ids: mods.map(({ manifest }) => manifest.id), failed, said };
}

test("dependencies load first, and ties go by id", () => {
  const sources = [modOf("z"), needing("a", "m"), modOf("m", { optionalDependencies: any("x", "absent") }), modOf("x")];
  expect(order(sources)).toEqual({ ids: ["x", "m", "a", "z"], failed: [], said: [] });
  expect(orderMods(sources, new Set()).mods[2]?.dependencies).toEqual(new Set(["m", "x"]));
});

test("a missing dependency takes down only what needs it", () => {
  expect(order([needing("a", "bsae"), needing("b", "a"), modOf("base")])).toEqual({
    ids: ["base"],
    failed: ["a", "b"],
    said: [
      'a/mod.json:5: "a" needs "bsae" *, which is missing. Add that mod. Did you mean "base"?',
      'b/mod.json:5: "b" needs "a" *, which failed to load. Mend that mod first.',
    ],
  });
});

test.each(["dependencies", "optionalDependencies"])("a version that does not fit %s is named", (relation) => {
  const { ids, said } = order([modOf("a", { [relation]: { b: "^2.0.0" } }), modOf("b")]);
  expect(ids).toEqual(["b"]);
  expect(said).toEqual([expect.stringMatching(/^a\/mod.json:5: .*\^2.0.0, but its version is 1.0.0/)]);
});

test("a pre-release inside the range fits", () => {
  expect(order([modOf("a", { dependencies: { b: "^1.0.0" } }), modOf("b", { version: "1.1.0-rc.1" })]).failed).toEqual(
    [],
  );
});

test("a mod that failed in Lua goes without a second report, and optional users stay", () => {
  const sources = [modOf("a"), needing("b", "a"), modOf("c", { optionalDependencies: any("a") })];
  expect(order(sources, ["a"])).toEqual({
    ids: ["c"],
    failed: ["a", "b"],
    said: [expect.stringMatching(/^b\/mod.json:5/)],
  });
});

test("a cycle is shown as its path", () => {
  const { ids, said } = order([needing("a", "b"), needing("b", "c"), needing("c", "a"), needing("d", "a"), modOf("e")]);
  expect(ids).toEqual(["e"]);
  expect(said[0]).toContain("a/mod.json:5: dependencies form a cycle: a -> b -> c -> a.");
  expect(said[3]).toContain('"d" needs "a" *, which failed');
});

test("a cycle through an optional dependency is only a warning", () => {
  const { mods, problems } = orderMods([modOf("b", { optionalDependencies: any("a") }), needing("a", "b")], new Set());
  expect(mods.map(({ manifest }) => manifest.id)).toEqual(["b", "a"]);
  expect(problems).toMatchObject([{ severity: "warning", message: expect.stringContaining("b -> a -> b") }]);
});

describe("a conflict", () => {
  const against = (id: string, rival: string, range = "*") => modOf(id, { conflicts: { [rival]: range } });

  test("leaves out the mod that declares it", () => {
    expect(order([against("a", "b"), modOf("b")])).toMatchObject({
      ids: ["b"],
      said: ['a/mod.json:5: "a" conflicts with "b" 1.0.0. Use only one of them.'],
    });
  });

  test("holds only within its range", () => {
    expect(order([against("a", "b", "<1.0.0"), modOf("b")]).ids).toEqual(["a", "b"]);
  });

  test("does not hold against a mod that is left out anyway", () => {
    expect(order([against("a", "b"), against("b", "c"), modOf("c")]).ids).toEqual(["a", "c"]);
    expect(order([against("a", "b"), needing("b", "absent")]).ids).toEqual(["a"]);
  });

  test("declared by both leaves out both", () => {
    expect(order([against("a", "b"), against("b", "a")]).failed).toEqual(["a", "b"]);
  });
});

test("two different mods with one id are both named, while two copies are one mod", () => {
  const newer = { ...modOf("a", { version: "2.0.0" }), name: "a-new" };
  expect(order([newer, modOf("a")])).toMatchObject({
    failed: ["a"],
    said: [expect.stringContaining('a/mod.json:2: 2 mods have the id "a": "a" (1.0.0), "a-new" (2.0.0).')],
  });
  expect(order([modOf("a"), modOf("a")])).toEqual({ ids: ["a"], failed: [], said: [] });
});

test.each<[ModSource, string]>([
  [{ name: "bad", files: filesOf({ "init.lua": "" }) }, "there is no mod.json"],
  [{ name: "bad", files: filesOf({ "mod.json": "{" }) }, "not valid JSON"],
  [modOf("bad", { api: 2 }), "newer Tallow"],
  [modOf("bad", {}, { "../x.lua": "" }), "outside the mod"],
  [modOf("bad", {}, { "big.png": new Uint8Array(PACK_LIMITS.fileBytes + 1) }), "too large"],
])("a broken mod fails alone (%#)", (broken, message) => {
  expect(order([broken, modOf("ok")])).toEqual({
    ids: ["ok"],
    failed: ["bad"],
    said: [expect.stringContaining(message)],
  });
});

describe("for any set of mods", () => {
  const id = fc.constantFrom("a", "b", "c", "d", "e", "10", "9", "constructor");
  const ranges = (maxKeys: number) =>
    fc.dictionary(id, fc.constantFrom("*", "*", "*", "^1.0.0", "^2.0.0"), { maxKeys });
  const fields = fc.record({
    version: fc.constantFrom("1.0.0", "2.0.0"),
    dependencies: ranges(1),
    optionalDependencies: ranges(2),
    conflicts: ranges(1),
  });
  const sets = fc.array(fc.tuple(id, fields), { maxLength: 8 }).map((all) => all.map((each) => modOf(...each)));
  const fits = (version: string, range: string) => range === "*" || range === `^${version}`;
  const options = { seed: 3, numRuns: 400 };

  test("the order given makes no difference", () => {
    const shuffled = sets.chain((set) =>
      fc.tuple(fc.constant(set), fc.shuffledSubarray(set, { minLength: set.length })),
    );
    fc.assert(
      fc.property(shuffled, ([set, other]) => {
        expect(order(other)).toEqual(order(set));
      }),
      options,
    );
  });

  test("a mod that loads comes after all it needs, and beside nothing that it conflicts with", () => {
    const property = fc.property(sets, (set) => {
      const { mods } = orderMods(set, new Set());
      for (const [index, { manifest, dependencies }] of mods.entries()) {
        const earlier = new Map(mods.slice(0, index).map((mod) => [mod.manifest.id, mod.manifest.version]));
        expect([...dependencies].filter((need) => !earlier.has(need))).toEqual([]);
        for (const [need, range] of Object.entries(manifest.dependencies)) {
          expect(dependencies.has(need) && fits(earlier.get(need) ?? "", range)).toBe(true);
        }
        for (const [rival, range] of Object.entries(manifest.conflicts)) {
          expect(mods.filter((mod) => mod.manifest.id === rival && fits(mod.manifest.version, range))).toEqual([]);
        }
      }
    });
    fc.assert(property, options);
  });

  test("each mod either loads or has an error of its own", () => {
    const property = fc.property(sets, (set) => {
      const { mods, failed, problems } = orderMods(set, new Set());
      const all = [...mods.map(({ manifest }) => manifest.id), ...failed];
      expect(all.toSorted()).toEqual([...new Set(set.map(({ name }) => name))].toSorted());
      const blamed = problems.filter(({ severity }) => severity === "error").map(({ mod }) => mod);
      expect(new Set(blamed)).toEqual(new Set(failed));
    });
    fc.assert(property, options);
  });
});

describe("withDependencies", () => {
  test("adds what is needed, directly or not, and nothing optional", () => {
    const chosen = modOf("a", { dependencies: any("b", "absent"), optionalDependencies: any("d") });
    const available = [modOf("d"), needing("c", "b"), needing("b", "c")];
    expect(withDependencies([chosen], available).map(({ name }) => name)).toEqual(["a", "b", "c"]);
  });

  test("lets a chosen mod stand in for an available one", () => {
    const chosen = [needing("a", "b"), modOf("b")];
    expect(withDependencies(chosen, [modOf("b", { version: "2.0.0" })])).toEqual(chosen);
  });

  test("takes the newest version that fits", () => {
    const versions = ["1.2.0", "2.0.0", "1.10.0"].map((version) => modOf("b", { version }));
    expect(withDependencies([modOf("a", { dependencies: { b: "^1.0.0" } })], versions)[1]).toBe(versions[2]);
  });
});
