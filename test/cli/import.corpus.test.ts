import { resolve } from "node:path";
import { expect, test } from "vitest";
import { modFiles, workspace } from "../support/command.ts";

const WATCH = `on("attack", function(event)
  if event.attacker.planned and event.attacker.def.mod == "theirs" then print("an imported monster attacks") end
end, { priority = 1 })`;

test.each([
  ["angband-4.2.6/monster.txt", 623],
  ["angband-3.0.9b/monster.txt", 616],
  ["npp-7.1.0/monster.txt", 694],
  ["sil-q/monster.txt", 124],
  ["kharne/monster.dat", 3],
])("%s gives %i monsters, which turn up and fight", (file, count) => {
  const { json, tallow } = workspace(modFiles("watch", WATCH, { dependencies: { base: "*" } }));
  const source = resolve(process.env["TALLOW_CORPUS"] ?? "", "monsters", file);
  expect(json("import", source, "--out", "theirs")).toMatchObject({ status: 0, imported: count });
  expect(json("check", "theirs").status).toBe(0);
  const { definitions } = json("list", "monster", "--mod", "theirs");
  expect(definitions.filter(({ id }: { id: string }) => id.startsWith("theirs:"))).toHaveLength(count);

  // The bot may die before it meets one of a small bestiary.
  const meetsOne = (seed: string) => {
    const run = tallow(
      "run",
      "--mod",
      "theirs",
      "--mod",
      "watch",
      "--at",
      "fortress",
      "--seed",
      seed,
      "--turns",
      "900",
    );
    expect(run.status).toBe(0);
    return run.stderr.includes("an imported monster attacks");
  };
  expect(["1", "2", "3"].some(meetsOne)).toBe(true);
});
