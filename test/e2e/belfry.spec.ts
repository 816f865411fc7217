import { expect } from "@playwright/test";
import type { Command, Point } from "../../src/protocol/command.ts";
import { shoot } from "../support/browser.ts";
import { base, bundled, Game } from "../support/mods.ts";
import { type Player, test } from "../support/play.ts";

const KEYS = ["yku", "h.l", "bjn"];

/** Plays the page by its keys, and finds the way in a second game with the same seed, which sees the whole map. */
class Walker {
  readonly game = new Game(base(...bundled("belfry", "riverton")), "1");

  constructor(private readonly player: Player) {}

  get map() {
    return this.game.simulation.view({ reveal: true }).map!;
  }

  find(name: string): Point {
    const { entities, looks, terrain, width } = this.map;
    const cell = terrain.findIndex((paint) => looks[paint - 1].name === name);
    return entities.find((each) => each.name === name) ?? { x: cell % width, y: Math.floor(cell / width) };
  }

  get me(): Point {
    return this.map.entities.find(({ id }) => id === this.map.player)!;
  }

  async give(command: Command, ...keys: string[]) {
    const { turn } = this.game.send(command);
    await this.player.press(...keys);
    await this.player.isOnTurn(turn);
  }

  run(id: string, key: string) {
    return this.give({ type: "run", id }, key);
  }

  step(dx: number, dy: number) {
    return this.give({ type: "move", dx, dy }, KEYS[dy + 1][dx + 1]);
  }

  /** The first step of the shortest way, round walls and monsters. */
  stepTo(goal: Point): [number, number] {
    const [{ entities, looks, terrain, width }, { me }] = [this.map, this];
    const open = [{ x: goal.x, y: goal.y }];
    for (const { x, y } of open) {
      if (Math.max(Math.abs(x - me.x), Math.abs(y - me.y)) <= 1) return [x - me.x, y - me.y];
      for (let at = 0; at < 9; at++) {
        const next = { x: x + (at % 3) - 1, y: y + Math.floor(at / 3) - 1 };
        const isThere = (other: Point) => other.x === next.x && other.y === next.y;
        const isTaken = entities.some((each) => each.health && isThere(each));
        if (looks[terrain[next.y * width + next.x] - 1]?.solid === false && !isTaken && !open.some(isThere))
          open.push(next);
      }
    }
    throw new Error("There is no way.");
  }

  async walkTo(goal: Point) {
    while (this.me.x !== goal.x || this.me.y !== goal.y) await this.step(...this.stepTo(goal));
  }

  async walkInto(name: string) {
    for (let isThere = false; !isThere;) {
      const [goal, { x, y }] = [this.find(name), this.me];
      const [dx, dy] = this.stepTo(goal);
      isThere = x + dx === goal.x && y + dy === goal.y;
      await this.step(dx, dy);
    }
  }

  async reply(text?: string) {
    const box = this.player.page.locator(".game-dialogue");
    await expect(box).toContainText(this.game.frame.dialogue!.paragraphs[0]);
    await box.getByRole("button", { name: text ?? "Continue" }).click();
    this.game.send({ type: "reply", choice: text === undefined ? undefined : { text, nth: 0 } });
  }

  async throwPebble({ x, y }: Point) {
    const { me } = this;
    await this.player.press("t");
    await expect(this.player.page.getByText("Throw a pebble where?")).toBeVisible();
    await this.player.map.click(await this.player.place(x - me.x, y - me.y));
    await this.give({ type: "run", id: "belfry:throw_pebble", answers: [{ type: "cell", x, y }] });
  }

  async wait(turns: number) {
    for (let turn = 0; turn < turns; turn++) await this.run("base:wait", ".");
  }
}

test("the belfry is played through beside riverton and the shop, past the Robber without a blow", async ({
  player,
  page,
}) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("./#/mods");
  for (const name of ["The Silent Bell", "Riverton"]) await page.getByLabel(`Enable ${name}`).check();
  await player.start("seed=1");
  const walker = new Walker(player);

  await walker.walkInto("Shopkeeper");
  await expect(page.getByRole("region", { name: "The Chandlery" })).toBeVisible();
  await player.press("Escape");
  await walker.walkInto("Sexton");
  await expect(page.getByRole("region", { name: "Sexton" })).toBeVisible();
  await shoot(page, "belfry-sexton");
  await walker.reply("I will hang it again.");
  await walker.reply();
  await walker.walkTo(walker.find("ladder up"));
  await walker.run("base:take_exit", ">");

  await walker.walkTo({ x: 13, y: 7 });
  await walker.throwPebble({ x: 9, y: 1 });
  await walker.wait(8);
  await shoot(page, "belfry-robber");
  await walker.walkTo({ x: 21, y: 1 });
  await walker.run("base:pick_up", "g");
  await expect(player.log).toContainText("Hang the clapper in the bell.");
  await walker.walkTo({ x: 20, y: 3 });
  await walker.throwPebble({ x: 11, y: 1 });
  await walker.wait(4);
  await walker.walkTo({ x: 12, y: 8 });
  await walker.wait(4);
  await walker.walkInto("great bell");
  await expect(player.log).toContainText("Lay the Ringer to rest.");
  await expect(page.getByRole("group", { name: "Status" })).toContainText("40 / 40");

  while (walker.game.frame.dialogue === undefined) await walker.step(...walker.stepTo(walker.find("Ringer")));
  await shoot(page, "belfry-ringer");
  await page.reload();
  await walker.reply();
  await walker.reply("For you.");
  await walker.reply();
  await walker.walkTo({ x: 9, y: 8 });
  await walker.run("base:take_exit", ">");
  await walker.walkInto("Sexton");
  await expect(player.log).toContainText("Quest done: The Silent Bell.");
  await walker.reply();
  await player.press("J");
  await expect(page.getByRole("region", { name: "Journal" })).toContainText(/The Last Light.*The Silent Bell \(done\)/);
  await shoot(page, "belfry-journal");
  expect(walker.game.problems).toEqual([]);
});
