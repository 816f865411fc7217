import fc from "fast-check";
import { expect, test } from "vitest";
import { enact, Game, tiny } from "../support/mods.ts";

const CONTENT = `declare.field("monster", "wards", { type = "map", of = { type = "integer" }, default = { cold = 1, acid = 2 } })
  define.flag("BIG", { modifies = { max_hp = { add = 5 } } })
  define.flag("A", {}) define.flag("B", {})
  define.behaviour("reel", { params = { far = { type = "integer", default = 1 } } })`;

/** What `read` gives after `write`: while the changes last, and once they have ended. */
function under(changes, write, read, source = "status") {
  const init = `${CONTENT}
    define.status("s", { name = "S", modifies = ${changes} })
    define.item("ring", { name = "ring", glyph = "=", modifies = ${changes} })`;
  const [start, end] =
    source === "status"
      ? [`e:add_status("s")`, `e:remove_status("s")`]
      : [`local ring = e:give("ring") ring.equipped = true`, `ring:remove()`];
  const script = `local e = scenario("@#r", { r = { "wolf", max_hp = 20, tags = { "x", "y" } } }):get("r")
    local function list(items, more) return { more, table.unpack(items) } end
    local function show(value)
      if type(value) ~= "table" then return tostring(value) end
      local parts = {}
      for key, item in pairs(value) do
        parts[#parts + 1] = type(key) == "string" and key .. item or type(item) == "table" and item.id or item
      end
      return table.concat(parts, ",")
    end
    ${start} ${write} print(show(${read})) ${end} print(show(${read}))`;
  return enact(init, script).join(" then ");
}

test.each([
  ["{ max_hp = { add = 10 } }", "e.max_hp = e.max_hp + 1", "e.max_hp", "31 then 21"],
  ["{ max_hp = { add = 10 } }", "e.max_hp = 50", "e.max_hp", "50 then 40"],
  ["{ max_hp = { add = 10 } }", "e.max_hp = 4", "e.max_hp", "4 then 1"],
  ["{ max_hp = { add = 10 } }", "e.max_hp = 4 e.max_hp = 30", "e.max_hp", "30 then 20"],
  ["{ max_hp = { add = 10 } }", "e.max_hp = nil", "e.max_hp", "20 then 10"],
  ["{ flags = { add = { 'BIG' } } }", "e.max_hp = e.max_hp + 1", "e.max_hp", "26 then 21"],
  ["{ speed = { multiply = 2 } }", "e.speed = e.speed + 1", "e.speed", "21 then 11"],
  ["{ speed = { multiply = 2 } }", "e.speed = e.speed * 2", "e.speed", "40 then 20"],
  ["{ sight = 0 }", "e.sight = e.sight + 1", "e.sight", "0 then 9"],
  ["{ sight = { add = -50 } }", "e.sight = e.sight + 1", "e.sight", "0 then 9"],
  ["{ light = { add = 3 } }", "e.light = e.light + 1", "e.light", "4 then 1"],
  ["{ sight = 0 }", "e.sight = 12", "e.sight", "0 then 12"],
  ["{ faction = 0 }", "if e.faction == 0 then e.faction = 3 end", "e.faction", "0 then 3"],
  ["{ faction = 0 }", "e.faction = 0", "e.faction", "0 then 0"],
  ["{ invisible = true }", "e.invisible = true", "e.invisible", "true then true"],
  ["{ invisible = true }", "e.invisible = e.invisible", "e.invisible", "true then false"],
  ["{ tags = { add = { 'lent' } } }", "e.tags = list(e.tags, 'new')", "e.tags", "new,x,y,lent then new,x,y"],
  ["{ tags = { remove = { 'y' } } }", "e.tags = list(e.tags, 'new')", "e.tags", "new,x then new,y,x"],
  ["{ tags = { remove = { 'y' } } }", "e.tags = {}", "e.tags", " then "],
  ["{ flags = { add = { 'A' } } }", "e.flags = list(e.flags, 'B')", "e.flags", "m:B,m:A then m:B"],
  ["{ behaviours = { 'reel' } }", "e.behaviours = { { 'reel', far = 2 } }", "e.behaviours[1].params", "far1 then far2"],
  [
    "{ behaviours = { add = { 'reel' } } }",
    "e.behaviours = list(e.behaviours, 'bite')",
    "e.behaviours",
    "tiny:bite,tiny:bite,m:reel then tiny:bite,tiny:bite",
  ],
  [
    "{ wards = { add = { fire = 5, cold = 9 }, remove = { 'acid' } } }",
    "e.wards = { cold = e.wards.cold, fire = e.wards.fire, void = 3 }",
    "e.wards",
    "cold9,void3,fire5 then acid2,cold1,void3",
  ],
])("under %s, %s keeps their share apart", (changes, write, read, expected) => {
  expect(under(changes, write, read)).toBe(expected);
  expect(under(changes, write, read, "equipment")).toBe(expected);
});

test("writing back every field that was read changes nothing in the world", () => {
  const init = `${CONTENT}
    define.status("s", { name = "S", modifies = {
      name = "Shade", invisible = true, corpse = false, sight = 0, speed = { multiply = 1.3 }, max_hp = { multiply = 0.1 },
      flags = { add = { "BIG" } }, behaviours = { insert = { "reel" } }, wards = { remove = { "acid" } } } })
    on("start", function()
      state.e = world:spawn("wolf", { max_hp = 100, hp = 2, corpse = "corpse" })
      state.e:add_status("s")
    end)
    define.command("echo", { label = "Echo", run = function()
      for _, e in ipairs({ state.e, world.player }) do
        for name in pairs(e) do e[name] = e[name] end
        e.corpse, e.hp, e.count, e.asleep, e.equipped = e.corpse, e.hp, e.count, e.asleep, e.equipped
      end
    end })`;
  const game = new Game(tiny(init));
  const before = game.hash;
  expect([game.run("m:echo").hash, game.problems]).toEqual([before, []]);
});

test("under any sums and products a number reads as it was written, and writing the old one back undoes that", () => {
  const operation = fc.record({
    multiply: fc.constantFrom(0.3, 0.5, 1, 1.5, 2, 3),
    add: fc.integer({ min: 0, max: 9 }),
  });
  const property = fc.property(
    fc.array(operation, { maxLength: 3 }),
    fc.integer({ min: 1, max: 500 }),
    (all, value) => {
      const init = all.map(
        ({ multiply, add }, n) =>
          `define.status("s${n}", { name = "S", modifies = { max_hp = { multiply = ${multiply}, add = ${add} } } })`,
      );
      const script = `local e = scenario("@r", { r = { "rat", max_hp = 37 } }):get("r")
      for n = 0, ${all.length - 1} do e:add_status("s" .. n) end
      local old = e.max_hp
      e.max_hp = ${value} print(e.max_hp)
      e.max_hp = old
      for n = 0, ${all.length - 1} do e:remove_status("s" .. n) end
      print(e.max_hp)`;
      expect(enact(init.join("\n"), script)).toEqual([String(value), "37"]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a read by an earlier hook does not make an assignment relative", () => {
  const init = `define.status("blind", { name = "Blind", modifies = { sight = 0 } })
    on("start", function() world.player:add_status("blind") print(world.player.sight) end)
    on("turn", function() world.player.sight = 12 world.player:remove_status("blind") print(world.player.sight) end)`;
  expect(new Game(tiny(init)).wait().printed).toEqual(["0", "12"]);
});

test("a change counts from what the field reads once the status has ended", () => {
  const write = `e.max_hp = 4 e:remove_status("s") e:change({ max_hp = { add = 3 } })`;
  expect(under("{ max_hp = { add = 10 } }", write, "e.max_hp")).toBe("4 then 4");
});

test("a number written under a status reads the same after a save", () => {
  const mods = tiny(`define.status("s", { name = "S", modifies = { speed = { multiply = 2 }, max_hp = { add = 900 } } })
    on("start", function() local p = world.player p:add_status("s") p.speed, p.max_hp = 21, 7 end)
    define.command("tell", { label = "Tell", run = function(p) print(p.speed, p.max_hp) end })`);
  expect(new Game(mods, new Game(mods).save).run("m:tell").printed).toEqual(["21 7"]);
});
