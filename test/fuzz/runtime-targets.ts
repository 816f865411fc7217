import assert from "node:assert/strict";
import { decode, encode } from "@msgpack/msgpack";
import { bundledMods } from "../../src/cli/mods/lookup.ts";
import { withDependencies } from "../../src/formats/mod/dependencies.ts";
import type { ModSet } from "../../src/protocol/mods.ts";
import { hasErrors } from "../../src/protocol/problem.ts";
import type { Simulation } from "../../src/protocol/service.ts";
import { createStudio } from "../../src/lab/studio/studio.ts";
import { createSimulation } from "../../src/runtime/simulation.ts";
import { encodeSnapshot, readSnapshot } from "../../src/runtime/snapshot.ts";
import { modOf } from "../formats/fixtures.ts";
import { Game, mod, tiny } from "../support/mods.ts";
import type { Target } from "./fuzzer.ts";
import { mutateBytes, mutateData, mutateText, pick } from "./mutate.ts";
import { PICTURE_TARGET } from "./picture-target.ts";
import { DES_TARGET } from "./des-target.ts";
import { EDIT_FILE, KEEPING_MOD, MANIFEST, RECIPE, VAULT } from "./samples.ts";

const BUNDLED = bundledMods();
const PLAIN = marshWith({});
const KEEPER = tiny(mod("m", KEEPING_MOD));
let played: Uint8Array | undefined;
let kept: Uint8Array | undefined;

/** These go through the whole simulation, so each case costs a load of a game. */
export const RUNTIME_TARGETS: readonly Target[] = [
  PICTURE_TARGET,
  // Most changes break JSON, and those cases end before any Lua runs.
  fileTarget("loaded-manifest", "mod.json", MANIFEST, 40),
  fileTarget("loaded-edit-file", "monsters/fen.txt", EDIT_FILE),
  fileTarget("loaded-recipe", "levels/fen.recipe", RECIPE),
  fileTarget("loaded-vault", "vaults/well.vault", VAULT),
  DES_TARGET,
  {
    name: "snapshot",
    briefCases: 20,
    generate(roll) {
      played ??= playedSnapshot();
      if (roll(4) === 0) return mutateBytes(roll, played);
      const snapshot = decode(played);
      mutateData(roll, roll(4) > 0 && snapshot instanceof Object && "world" in snapshot ? snapshot.world : snapshot);
      return encode(snapshot);
    },
    run: (input) => playsOn(PLAIN, input),
  },
  {
    name: "lua-heap",
    briefCases: 300,
    generate(roll) {
      const snapshot = readSnapshot((kept ??= new Game(KEEPER).wait(3).save));
      if (roll(8) === 0) return encodeSnapshot({ ...snapshot, tables: mutateBytes(roll, snapshot.tables) });
      const heap = decode(snapshot.tables) as unknown[];
      // Most of what has to be checked is in the records, where a token that is valid elsewhere gets furthest.
      const records = heap[4] as number[];
      if (roll(3) === 0) mutateData(roll, roll(3) === 0 ? snapshot.world.entities : heap);
      else {
        const at = roll(records.length);
        records[at] = roll(2) ? pick(roll, records) : Math.abs(records[at]! + pick(roll, [-16, -8, 8, 16]));
      }
      return encodeSnapshot({ ...snapshot, tables: encode(heap) });
    },
    run: (input) => playsOn(KEEPER, input),
  },
];

/** A snapshot is refused with an error, or gives a game that plays and saves. */
function playsOn(mods: ModSet, snapshot: Uint8Array): boolean {
  const simulation = createSimulation();
  const { frame, report } = simulation.restore(mods, snapshot);
  if (frame === undefined) {
    assert.ok(hasErrors(report.problems), "the snapshot was refused without an error");
    return false;
  }
  play(simulation, 5);
  simulation.snapshot();
  return true;
}

/** Checks a mod that holds the file and, if it is sound, plays on its recipe beside one of its monsters. */
function fileTarget(name: string, path: string, sample: string, briefCases = 10): Target {
  return {
    name,
    briefCases,
    generate: (roll) => mutateText(roll, sample),
    run(input) {
      const mods = marshWith({ [path]: input });
      const simulation = createStudio();
      const report = simulation.check(mods);
      assert.ok(report.mods.some(({ manifest }) => manifest.id === "base") || path === "mod.json", "it took base down");
      if (hasErrors(report.problems)) return false;
      const { frame } = simulation.start(mods, { seed: "fuzz", at: { kind: "recipe", id: "marsh:fen" } });
      if (frame === undefined) return false;
      simulation.command({ type: "summon", monster: "marsh:bog_lurcher" });
      play(simulation, 3);
      return true;
    },
  };
}

function marshWith(files: Record<string, Uint8Array>): ModSet {
  const sound = { "mod.json": MANIFEST, "monsters/fen.txt": EDIT_FILE, "levels/fen.recipe": RECIPE };
  return { mods: withDependencies([modOf("marsh", {}, { ...sound, ...files })], BUNDLED) };
}

function playedSnapshot(): Uint8Array {
  const simulation = createSimulation();
  const { frame, report } = simulation.start(PLAIN, { seed: "fuzz", at: { kind: "recipe", id: "marsh:fen" } });
  assert.ok(frame, JSON.stringify(report.problems));
  play(simulation, 20);
  return simulation.snapshot().bytes;
}

function play(simulation: Simulation, turns: number): void {
  for (let turn = 0; turn < turns; turn++) simulation.command({ type: "bot" });
}
