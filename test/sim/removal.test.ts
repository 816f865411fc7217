import { expect, test } from "vitest";
import { runBot } from "../../src/lab/bot-run.ts";
import { base, enact, lines, mod, needs } from "../support/mods.ts";

const VANISH = `on("damage", function(event) event.target:remove() end)
  define.status("s", { name = "S" }) define.timer("t", { run = function() print("timer") end })
  define.mark("x", { name = "x", colour = "#fff" })`;

/** What a hook prints when it goes on with `rat` after a handler has removed it. */
function afterRemoval(rest) {
  const init = `${VANISH} define.action("hit", { perform = function(hero)
    local level, rat = hero.location, hero:nearest({ kind = "monster" })
    local box, pack = rat:give("box"), rat:form_group()
    rat.data.note = "kept"
    rat:damage(1)
    ${rest}
  end })`;
  const script = `local scene = scenario("@.r", { r = "rat" }) scene:act(act.perform("hit")) scene:wait(2)
    print(#world:entities(), scene.log[1])`;
  return enact(init, script);
}

test.each([
  ["print(rat.valid, rat.dead, rat.name, rat.x, rat.location == level, rat.data.note)", "false true Rat 3 true kept"],
  ["print(box.valid, box.x, pack.valid, #pack:members())", "false 3 false 0"],
  ["print(hero:distance_to(rat), hero:can_see(rat), rat:nearest() == hero, level:is_free(rat))", "2 true true true"],
  ["print(rat:damage(5), rat:heal(5), rat:move_to(hero), rat:give('coin'), hero:give(rat))", "0 0 false nil nil"],
  [
    "rat:add_status('s') rat:after(1, 't') rat:kill() rat.faction = 0 print(rat:has_status('s'), rat.faction)",
    "false 1",
  ],
  [
    "hero:join(pack) hero:feud(rat) level:mark(rat, 'x', { owner = rat }) print(hero.group, #level:marked('x'))",
    "nil 0",
  ],
])("the hook that was at work on it finishes: %s", (rest, printed) => {
  expect(afterRemoval(rest)).toEqual([printed, "1 nil"]);
});

test("it can still be spoken of, and something can take its place", () => {
  const rest = `rat:narrate("{The} fades before {other}.", { other = hero }) print(level:spawn("rat", rat).x)`;
  expect(afterRemoval(rest)).toEqual(["3", "2 The Rat fades before you."]);
});

test("a wind-up whose target has gone is interrupted where it would use it, and not before", () => {
  const init = `define.action("slam", { params = { target = { type = "handle" } }, wind_up = 1,
      on_wind_up = function(_, params) params.target:kill() end,
      perform = function(_, params) print("lands") params.target:damage(1) print("hurts") end,
      on_interrupt = function() print("interrupted") end })`;
  const script = `local scene = scenario("@r", { r = "rat" }) scene:act(act.perform("slam", { target = scene:get("r") }))`;
  expect(enact(init, script)).toEqual(["lands", "interrupted"]);
  expect(() => enact(init.replace("params.target:damage(1)", "error('slip')"), script)).toThrow("slip");
});

test("a killer that died of the same action can be read by the handlers of its victim's death", () => {
  const init = `define.action("burst", { perform = function(hero)
      local rat, wolf = hero:nearest({ def = "rat" }), hero:nearest({ def = "wolf" })
      rat:kill() wolf:kill({ source = rat })
    end })
    on("death", function(event) print(event.victim.name, event.killer and event.killer.name) end)`;
  expect(enact(init, `scenario("@rw", { r = "rat", w = "wolf" }):act(act.perform("burst"))`)).toEqual([
    "Rat nil",
    "Wolf Rat",
  ]);
});

test.each(["attack", "base:blow", "damage", "hit", "hurt", "move", "wake", "pick_up", "use", "eat", "open", "acted"])(
  "base plays on while a handler of %s removes those whom it is about",
  (event) => {
    const init = `local NAMES = { "attacker", "target", "source", "entity", "actor", "item", "corpse", "container" }
      on("${event}", function(event)
        local has = {}
        for name in pairs(event) do has[name] = true end
        for _, name in ipairs(NAMES) do
          local entity = has[name] and event[name]
          if entity and entity.valid and not entity.is_player and math.random(3) == 1 then entity:remove() end
        end
      end, { priority = 100 })
      on("start", function() world.player:change({ max_hp = 5000 }) world.player:send_to("fortress", 3) end)`;
    const run = runBot(base(mod("m", init, needs("base"))), { start: { seed: event } }, { turns: 300, verify: false });
    expect(lines(run.problems)).toEqual([]);
  },
);
