import fc from "fast-check";
import { expect, test } from "vitest";
import type { StudioFrame } from "../../src/protocol/studio.ts";
import { base, Game } from "../support/mods.ts";
import { at, HOUND, houndIn, open, VIEW, withMod } from "./studio.ts";

const picture = ({ map, log, turn }: StudioFrame) => ({ entities: map?.entities, log, turn });

test("any step of a real game looks as it did, in whatever order they are visited", () => {
  const { studio, frame, play } = open(base(), { seed: "4" });
  const frames = [frame, ...play(120, "bot")];
  const visit = (step: number) => void expect(picture(studio.seek(step, VIEW))).toEqual(picture(frames[step]));
  fc.assert(fc.property(fc.integer({ min: 0, max: 120 }), visit), { seed: 1, numRuns: 25 });
});

test("looking never changes the outcome", () => {
  const { studio, play, hash } = open(base(), { seed: "4" });
  const plain = new Game(base(), "4");
  const rule = studio.definitions("behaviour").find(({ id }) => id === "base:melee")?.fields.think;
  const [, file, line] = /base\/(.*):(\d+)/.exec(JSON.stringify(rule)) ?? [];
  studio.setBreakpoints([{ mod: "base", file, line: Number(line) + 1, condition: "math.random() < 2" }]);
  let pauses = 0;
  for (let step = 1; step <= 60; step++) {
    const [{ map, pause }] = play(1, "bot");
    plain.send({ type: "bot" });
    if (pause) pauses++;
    if (step % 6 !== 0) continue;
    for (const { id } of map?.entities.filter(({ health }) => health).slice(0, 3) ?? []) {
      studio.why(id);
      studio.inspect({ entity: id }, ["data", "fields", "location", "def"]);
    }
    studio.overlays({ sight: true, paths: true });
    studio.debug("back");
    studio.evaluate({ mod: "base", source: "player.hp = 1" });
    studio.seek(step - 3);
    studio.evaluate({ mod: "base", source: "player.hp" });
    studio.seek(step);
    studio.overlays({ sight: true, paths: true });
    studio.inspect({ state: true }, ["base"]);
  }
  expect(pauses).toBeGreaterThan(0);
  expect(hash()).toBe(plain.hash);
});

test("an edit replays from the pin, marks the first turn that differs, and leaves ghosts", () => {
  const { studio, play } = open();
  const old = play(10).map((frame) => houndIn(frame).x);
  studio.pin(2);
  const edit = (patience: number) =>
    studio.reload(withMod(HOUND.replace("PATIENCE = 3", `PATIENCE = ${patience}`)), VIEW).frame!;

  const later = edit(6);
  expect(houndIn(later).x).toBe(old[9] + 3);
  expect(later.timeline).toMatchObject({ pin: { turn: 2 }, last: { turn: 10 }, replay: { differs: { turn: 4 } } });
  const [ghost] = studio.overlays({ sight: false, paths: false }).ghosts;
  expect(ghost.trail.map(({ x }) => x)).toEqual(old.slice(1));

  expect(edit(3).timeline.replay).toEqual({});
  expect(studio.overlays({ sight: false, paths: false }).ghosts).toEqual([]);
});

test("a pin at the start makes the start again, and an edit that fails changes nothing", () => {
  const { studio, play, hash } = open();
  play(5);
  studio.pin(0);
  const greeting = studio.reload(withMod(`${HOUND}on("start", function() message("Hello.") end)`), VIEW).frame!;
  expect(greeting.log.map(({ text }) => text)).toContain("Hello.");
  expect(greeting.timeline).toMatchObject({ last: { step: 5 }, replay: { differs: { step: 0 } } });
  const before = hash();
  expect(studio.reload(withMod("oops"), VIEW).frame).toBeUndefined();
  expect(hash()).toBe(before);
});

test("without a pin an edit takes effect from now, and earlier steps keep the code that made them", () => {
  const { studio, play } = open();
  const [early] = play(6).slice(4);
  studio.reload(withMod(HOUND.replace("move_towards", "move_away")), VIEW);
  const [late] = play(1);
  expect(houndIn(late).x).toBe(10);
  expect(late.timeline.edits).toEqual([6]);
  expect(picture(studio.seek(5, VIEW))).toEqual(picture(early));
  expect(studio.why(houndIn(early).id)?.outdated).toBe(true);

  const replayed = studio.pin(1, VIEW);
  expect(houndIn(replayed).x).toBe(12);
  expect(studio.why(houndIn(early).id)?.outdated).toBe(false);
});

test("a command from an earlier step replaces what followed, and an edit there keeps it", () => {
  const { studio, play } = open();
  play(10);
  studio.seek(4);
  const edited = studio.reload(withMod(`${HOUND}-- A note.`), VIEW).frame!;
  expect(edited.timeline).toMatchObject({ pin: { step: 4 }, shown: { step: 4 }, last: { step: 10 } });
  const branched = studio.command({ type: "move", dx: 1, dy: 0 }, VIEW);
  expect(branched.timeline).toMatchObject({ shown: { step: 5 }, last: { step: 5, turn: 5 } });
  expect(houndIn(branched).x).toBe(10);
});

test("an edit at a pause is replayed from just before the paused step", () => {
  const { studio, play } = open();
  studio.setBreakpoints([at(12)]);
  expect(play(4).at(-1)?.pause?.step).toBe(4);
  const { timeline, pause } = studio.reload(withMod(HOUND.replace("PATIENCE = 3", "PATIENCE = 9")), VIEW).frame!;
  expect(pause).toBeUndefined();
  expect(timeline).toMatchObject({ pin: { step: 3 }, replay: { differs: { step: 4 } } });
});

test("a thousand turns stay on the timeline, and a small allowance drops the oldest", () => {
  const long = open();
  long.play(1000);
  expect(long.studio.seek(0).timeline).toMatchObject({ first: { turn: 0 }, last: { turn: 1000 } });

  const bytes = open().studio.snapshot().bytes.length * 6;
  const { studio, play } = open(undefined, undefined, { steps: 10_000, bytes, edits: 5 });
  const frames = play(600);
  const { first } = frames[599].timeline;
  expect(first.step).toBeGreaterThan(100);
  expect(picture(studio.seek(0, VIEW))).toEqual(picture(frames[first.step - 1]));
});
