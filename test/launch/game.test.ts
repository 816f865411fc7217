import { expect, test } from "vitest";
import { idOf } from "../../src/formats/mod/mod-source.ts";
import { loadGame } from "../../src/launch/game.ts";
import type { ModSource } from "../../src/protocol/mods.ts";
import { loadSession } from "../../src/runtime/load.ts";
import { bundled, mod, needs } from "../support/mods.ts";

const available = bundled("base", "candle", "layouts");
const own = (init: string, manifest = {}) => mod("own", init, { ...needs(), ...manifest });
const [plain, broken] = [own(""), own("error('no')")];

/** For each load that it took, whether the default game was in it. The last one is the result. */
async function loadsOf(chosen: ModSource[], wasDefaultAdded = false) {
  const loads: boolean[] = [];
  const { mods, loaded } = await loadGame({
    chosen,
    available,
    wasDefaultAdded,
    load(set) {
      loads.push(set.mods.map(idOf).includes("base"));
      return { ...loadSession(set), set };
    },
  });
  expect(loaded.set).toBe(mods);
  return loads;
}

test.each([
  ["no mods are the default game", [], [true]],
  ["a mod without a game gets the default one", [plain], [false, true]],
  ["a game in a comment is no game", [own('--[[\ndefine.game("x", {})\n]]')], [false, true]],
  ["a mod that depends on the default game is loaded once", [own("", needs("base"))], [true]],
  ["a mod that depends on another game is loaded once", [own("", needs("candle"))], [false]],
  ["a mod that fails is left alone, as it may be a game", [broken], [false]],
])("%s", async (_, chosen, loads) => {
  expect(await loadsOf(chosen)).toEqual(loads);
});

test("a mod that fails without its optional dependency on the default game gets it", async () => {
  const patcher = own('patch.monster("base:kobold", { hp = 1 })', { optionalDependencies: { base: "*" } });
  expect(loadSession({ mods: [patcher] }).report.failed).toEqual(["own"]);
  expect(await loadsOf([patcher])).toEqual([false, true]);
});

test("the answer from before an edit saves a load, and is dropped once it is wrong", async () => {
  expect(await loadsOf([plain], true)).toEqual([true]);
  expect(await loadsOf([own("", needs("candle"))], true)).toEqual([true, false]);
});

test("the settings are those of the mods that end up loaded", async () => {
  const settings = (mods: readonly ModSource[]) => ({ count: mods.length });
  const { mods } = await loadGame({ chosen: [plain], available, settings, load: loadSession });
  expect(mods.mods.map(idOf)).toEqual(["own", "base", "layouts"]);
  expect(mods.settings).toEqual({ count: 3 });
});
