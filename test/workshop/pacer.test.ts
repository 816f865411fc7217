import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Pacer, SHOWN_TURNS } from "../../editor/views/workshop/state/pacer.ts";
import type { Frame } from "../../src/protocol/frame.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function watchedGame(damage = 0) {
  const game = { turns: 0, hp: 100 };
  const frame = () =>
    ({
      outcome: game.hp > 0 ? "playing" : "lost",
      map: { player: 1, entities: [{ id: 1, health: { hp: game.hp, max: 100 } }] },
    }) as unknown as Frame;
  const pacer = new Pacer(async () => {
    game.turns++;
    game.hp -= damage;
  }, frame);
  pacer.setWatched(true);
  return { game, pacer };
}

const aMinute = () => vi.advanceTimersByTimeAsync(60_000);

test("a change runs a few turns, and then no timer is left", async () => {
  const { game, pacer } = watchedGame();
  pacer.show();
  await aMinute();
  expect(game.turns).toBe(SHOWN_TURNS);
  expect(vi.getTimerCount()).toBe(0);
});

test("turns that nobody asked for stop while the player is still alive", async () => {
  const { game, pacer } = watchedGame(25);
  for (let edit = 0; edit < 3; edit++) {
    pacer.show();
    await aMinute();
  }
  expect(game.hp).toBe(50);
});

test("turns that the user asked for go on to the end of the game", async () => {
  const { game, pacer } = watchedGame(2);
  pacer.toggle();
  await aMinute();
  expect(game.hp).toBe(0);
  expect(pacer.moving).toBe(false);
});

test("an edit does not end a pause", async () => {
  const { game, pacer } = watchedGame();
  pacer.show();
  pacer.toggle();
  pacer.giveWay();
  pacer.show();
  await aMinute();
  expect(game.turns).toBe(0);
});

test("no turn passes out of sight, and they go on afterwards", async () => {
  const { game, pacer } = watchedGame();
  pacer.show();
  pacer.setWatched(false);
  await aMinute();
  expect(game.turns).toBe(0);
  pacer.setWatched(true);
  await aMinute();
  expect(game.turns).toBe(SHOWN_TURNS);
});
