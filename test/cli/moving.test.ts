import { decode, encode } from "@msgpack/msgpack";
import { expect, test } from "vitest";
import { idOf } from "../../src/formats/mod/mod-source.ts";
import { readSaveFile, writeSaveFile } from "../../src/formats/save/save-file.ts";
import { modFiles, workspace } from "../support/command.ts";

const ON_BASE = { dependencies: { base: "*" } };

function saves(files: Record<string, string>) {
  const space = workspace(files);
  const open = (name: string) => {
    const read = readSaveFile(new Uint8Array(space.read(name)));
    if ("error" in read) throw new Error(read.error);
    return read.save;
  };
  return { ...space, open, run: (line: string) => space.tallow("run", "--turns", "1", ...line.split(" ")) };
}

test("a renamed mod takes the old one's place and settings, unless another needs that", () => {
  const manifest = { ...ON_BASE, settings: { heat: { type: "integer", default: 1 } } };
  const { run, open } = saves({
    ...modFiles("rats", `on("start", function() state.tails = 4 end)`, manifest),
    ...modFiles("cats", "", { dependencies: { rats: "*" } }),
    ...modFiles("vermin", `on("turn", function() print(state.tails .. " at " .. settings.heat) end)`, {
      ...manifest,
      formerly: ["rats"],
    }),
  });
  run("--seed 1 --mod rats --mod cats --set heat=5 --save s");
  expect(run("--load s --mod vermin")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('needed by "cats"'),
  });
  const moved = run("--load s --mod vermin --without cats --save s");
  expect(moved).toMatchObject({ status: 0, stderr: expect.stringContaining("4 at 5") });
  const { mods, settings } = open("s");
  expect([mods.map(idOf).sort(), settings]).toEqual([["base", "layouts", "vermin"], { "vermin:heat": 5 }]);
});

test("an older version is refused unless it is asked for, also after the mod has been out", () => {
  const { run, read, write, tallow } = saves(modFiles("ledger", "", { version: "2.0.0" }));
  run("--seed 1 --mod ledger --save s --record r");
  run("--load s --without ledger --save bare");
  write("ledger/mod.json", '{ "id": "ledger", "version": "1.0.0" }');
  const before = read("s");
  for (const save of ["s", "bare"]) {
    expect(run(`--load ${save} --mod ledger --save ${save}`)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/"ledger" 2\.0\.0, and 1\.0\.0 is older.*--allow-older/),
    });
  }
  expect(read("s")).toEqual(before);
  expect(tallow("replay", "r", "--mod", "ledger").status).toBe(0);
  expect(run("--load s --mod ledger --allow-older --save s").status).toBe(0);
  expect(run("--load s --mod ledger")).toMatchObject({ status: 0, stderr: "" });
  expect(run("--allow-older").status).toBe(2);
});

test("a save that does not say what its ids stood for, as those of 0.1.0 do not, keeps its wolf", () => {
  const init = `on("start", function() state.pet = world:spawn("monster_2") end)
    on("turn", function() print("pet: " .. state.pet.name) end)`;
  const { run, open, write } = saves({ ...modFiles("zoo", init, ON_BASE), "zoo/monsters/a.txt": "N: 2 : Волк\nG: w" });
  expect(run("--seed 1 --mod zoo --save s").status).toBe(0);
  const save = open("s");
  const snapshot = decode(save.snapshot) as { history: object[] };
  snapshot.history = snapshot.history.map((entry) => ({ ...entry, records: undefined, fields: undefined }));
  write("s", writeSaveFile({ ...save, snapshot: encode(snapshot, { ignoreUndefined: true }) }));

  write("zoo/monsters/a.txt", "N: 2 : Дракон\nG: D\nN: 3 : Волк\nG: w");
  expect(run("--load s --mod zoo")).toMatchObject({ status: 0, stderr: expect.stringContaining("pet: Волк") });
});
