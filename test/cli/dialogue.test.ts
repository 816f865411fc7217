import { test } from "vitest";
import { modFiles, workspace } from "../support/command.ts";
import { playIn } from "../support/terminal.ts";

test("the terminal holds a dialogue, saves it in mid-sentence, and shows the journal", async () => {
  const init = `on("start", function()
    world.player.location:spawn("gatewarden", { x = world.player.x + 1, y = world.player.y }) end)`;
  const { path } = workspace(modFiles("near", init, { dependencies: { base: "*" } }));
  const first = playIn(path("."), "--mod", "near", "--seed", "1");
  await first.shows("Wickham");
  first.type("l");
  await first.shows("No seals, no way through.");
  await first.shows("Enter goes on. Esc leaves. s steps past.");
  first.type("\r");
  await first.shows("a) What does the gate need?");
  first.type("S");
  await first.ends();

  const second = playIn(path("."), "--load", "base-1.tallow");
  await second.shows("b) No.");
  second.type("a");
  await second.shows("The way to the Abyss is shut.");
  second.type("\rJ");
  await second.shows("> Win a seal in the Fortress");
  second.type("\x03");
  await second.ends();
});
