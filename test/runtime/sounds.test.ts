import { expect, test } from "vitest";
import { completionsAt } from "../../editor/code/language/completion.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { knowing } from "../language/real.ts";
import { enact, Game, load, mod, needs, tiny } from "../support/mods.ts";
import { beep, wavOf, withFiles } from "../support/sounds.ts";

/** A game in which `m:go` runs this Lua, with `here(dx, dy)` for a cell near the player. */
function gameOf(code: string, more = "") {
  return new Game(
    tiny(`define.sound("ping", { range = 4 }) ${more}
      local function here(dx, dy) return { x = world.player.x + dx, y = world.player.y + (dy or 0) } end
      define.command("go", { label = "Go", run = function(player)
        local level = player.location
        ${code}
        return act.wait()
      end })`),
  );
}

const soundsOf = ({ frame }: Game) => frame.effects.filter((effect) => effect.type === "sound");
const heard = (code: string) => soundsOf(gameOf(code).run("m:go")).map(({ loudness, pan }) => [loudness, pan]);

test("a sound fades with each step, is gone at its range, and comes from its side", () => {
  expect(heard('play_sound("ping")')).toEqual([[1, 0]]);
  expect(heard('level:play_sound(here(1), "ping")')).toEqual([[0.75, 0.2]]);
  expect(heard('level:play_sound(here(-1, 2), "ping")')).toEqual([[0.5, -0.2]]);
  expect(heard('level:play_sound(here(4), "ping")')).toEqual([]);
});

test("what is carried sounds from its holder, and what was just removed from where it was", () => {
  expect(heard('player:give("coin"):play_sound("ping")')).toEqual([[1, 0]]);
  expect(heard('local rat = level:spawn("rat", here(1)) rat:remove() rat:play_sound("ping")')).toEqual([[0.75, 0.2]]);
});

test("nothing is heard from another level", () => {
  expect(heard('level:beyond(level:exits()[#level:exits()].cell):play_sound(here(0), "ping")')).toEqual([]);
});

test("a step holds each sound once, where it is loudest", () => {
  expect(heard('for _, dx in ipairs({ 3, 1, 2 }) do level:play_sound(here(dx), "ping") end')).toEqual([[0.75, 0.2]]);
});

test("a flood of sounds keeps the eight loudest, and takes no room from animations", () => {
  const game = gameOf(
    `for n = 1, 50 do play_sound("s" .. n) end
     for _ = 1, 300 do player:show_missile(here(1), "-", "#ffffff") end
     play_sound("ping")`,
    'for n = 1, 50 do define.sound("s" .. n, { volume = n / 100 }) end',
  ).run("m:go");
  const ids = soundsOf(game).map(({ id }) => id);
  expect(ids.sort()).toEqual(["m:ping", "m:s44", "m:s45", "m:s46", "m:s47", "m:s48", "m:s49", "m:s50"]);
  expect(game.frame.effects).toHaveLength(8 + LIMITS.effects);
});

test("the world is the same with and without sounds, even unknown ones", () => {
  const after = (sounds: string) =>
    gameOf(
      `${sounds} state.roll = math.random(1000) level:spawn("wolf", here(2))`,
      'patch.sound("ping", { pitch_variation = 5 })',
    ).run("m:go", 5);
  const noisy = after('play_sound("ping") player:play_sound("pong") level:play_sound(here(1), "ping")');
  expect(soundsOf(noisy)).toHaveLength(1);
  expect(noisy.hash).toBe(after("").hash);
});

test("an unknown sound is a warning on its line, and the hook goes on", () => {
  const game = gameOf('play_sound("pign") print("on")').run("m:go");
  expect(game.problems).toEqual([
    expect.stringMatching(/^m\/init.lua:5: unknown sound "pign".*Did you mean "m:ping"\?/),
  ]);
  expect([game.frame.problems[0].severity, game.printed]).toEqual(["warning", ["on"]]);
});

test("a view, a reload and a loaded save repeat no sound", () => {
  const game = gameOf('play_sound("ping")').run("m:go");
  expect(soundsOf(game)).toHaveLength(1);
  expect(game.simulation.view().effects).toEqual([]);
  expect(soundsOf(new Game(game.mods, game.save))).toEqual([]);
  expect(soundsOf(game.reload(game.mods))).toEqual([]);
});

test("a test hears every sound of its scene, however many there are", () => {
  const init = 'for n = 1, 20 do define.sound("s" .. n, {}) end';
  const script = `local scene = scenario("r...@", { r = "rat" })
    for n = 1, 19 do scene:get("r"):play_sound("s" .. n) end
    print(scene:heard("s19")) print(scene:heard("s20")) print(scenario("@"):heard("s1"))`;
  expect(enact(init, script)).toEqual(["true 0.66666666666667 -0.5", "false", "false"]);
});

test.each([
  ["coin.ogg", beep("ogg"), undefined],
  ["coin.ogg", beep("mp3"), undefined],
  ["coins.ogg", beep("ogg"), 'this mod has no sound file "coin.ogg". Did you mean "coins.ogg"?'],
  ["sounds/Coin.wav", beep("wav"), 'this mod has no sound file "coin.ogg". Did you mean "sounds/Coin.wav"?'],
  ["notes.md", beep("wav"), `this mod has no sound file "coin.ogg". It must be in the mod's folder, and under 8 MB.`],
  ["coin.ogg", beep("ogg").subarray(0, 99), '"coin.ogg" is a damaged or empty OGG. Save it again.'],
  ["coin.ogg", wavOf(45), '"coin.ogg" lasts 45 seconds. A sound is at most 30.'],
])("a mod with %s loads, with a warning if its sound cannot be played: %#", (path, bytes, warning) => {
  const { problems, loaded } = load(
    tiny(withFiles(mod("m", '\ndefine.sound("coin", { file = "coin.ogg" })'), { [path]: bytes })),
  );
  expect([loaded.at(-1), problems]).toEqual(["m", warning ? [`m/init.lua:2: ${warning}`] : []]);
});

test("a patch's file is looked for in the mod that patches, and takes the place of the numbers", () => {
  const first = mod("a", 'define.sound("ping", { frequency = 200 }) on("turn", function() play_sound("ping") end)');
  const second = withFiles(mod("b", 'patch.sound("ping", { file = "p.wav" })', needs("a")), { "p.wav": beep("wav") });
  const game = new Game(tiny(first, second)).wait();
  expect(game.problems).toEqual([]);
  expect(soundsOf(game)[0].source).toEqual({ path: "p.wav", origin: { mod: "b", file: "init.lua", line: 1 } });
});

test("a number beside a file is pointed out", () => {
  const both = withFiles(mod("m", 'define.sound("a", { file = "a.wav", slide = 3 })'), { "a.wav": beep("wav") });
  expect(load(tiny(both)).problems).toEqual([expect.stringContaining('m/init.lua:1: "slide" does nothing')]);
});

test.each(['play_sound("', 'world.player:play_sound("', 'world.player.location:play_sound({ x = 1, y = 1 }, "'])(
  "the editor offers the sounds after %s",
  async (code) => {
    const known = knowing(mod("m", "", needs("base")))("init.lua");
    const { items } = await completionsAt(known, code, code.length);
    expect(items.map(({ label }) => label)).toContain("base:coin");
  },
);
