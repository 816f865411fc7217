local support = require("tests.support")
local wounds = support.wounds
local DUMMIES = { m = support.dummy() }

test("walking into an occupied cell strikes three directions, and stays", function()
  local scene = scenario("mmm\nm@m\nmmm", DUMMIES)
  scene:move(1, 0)
  assert(wounds(scene, 8) == "0 0 8 0 8 0 0 8" and scene.player.x == 2)
  scene = scenario("mmm\nm@m\nmmm", DUMMIES)
  scene:move(1, -1)
  assert(wounds(scene, 8) == "0 8 8 0 8 0 0 0")
end)

test("a wall is occupied too", function()
  local scene = scenario(".m\n@#", DUMMIES)
  scene:move(1, 0)
  assert(wounds(scene, 1) == "8")
end)

test("walking into a free cell moves, then shoots the first target with missile power", function()
  local scene = scenario("@..mm", DUMMIES)
  scene:move(1, 0)
  assert(scene.player.x == 2 and wounds(scene, 2) == "4 0")
end)

test("a missile reaches 6 cells, and no wall is passed", function()
  for drawing, lost in pairs({ ["@......m"] = "4", ["@.......m"] = "0", ["@.#m"] = "0" }) do
    local scene = scenario(drawing, DUMMIES)
    scene:move(1, 0)
    assert(wounds(scene, 1) == lost, drawing)
  end
end)

test("monsters attack the same way, and never hit each other", function()
  local scene = scenario("h.m.@", { h = support.hunter({ sight = 9 }), m = support.dummy() })
  scene:get("h").behaviours = { { "line_up" } }
  scene:wait(1)
  assert(scene.player.hp == 26 and wounds(scene, 1) == "0")
  scene = scenario("h@\n.m", { h = support.hunter(), m = support.dummy() })
  scene:wait(1)
  assert(scene.player.hp == 22 and wounds(scene, 1) == "0")
end)

test("the engine's own steps and blows follow these rules too", function()
  local scene = scenario("@..m", DUMMIES)
  scene:act(act.move(1, 0))
  scene:act(act.move(1, 0))
  scene:act(act.move(1, 0))
  assert(wounds(scene, 1) == "16")
end)

test("nobody regenerates", function()
  local scene = scenario("@#m", { m = support.dummy({ hp = 5 }), ["@"] = { hp = 5 } })
  scene:wait(50)
  assert(scene.player.hp == 5 and scene:get("m").hp == 5)
end)

test("a kill heals the player in full, and a monster's kill heals nothing", function()
  local scene = scenario("@m", { m = support.dummy({ hp = 1 }), ["@"] = { hp = 5 } })
  scene:move(1, 0)
  assert(scene.player.hp == 30)
  scene = scenario("@.h", { h = support.hunter({ hp = 9, melee_power = 99, missile_power = 0 }) })
  scene:command("create_shadow")
  assert(scene:said("torn apart") and scene:get("h").hp == 9)
end)

test("what is felt beyond sight has a digit", function()
  local player = scenario("@").player
  assert(player.feels == 8 and player.sight < 8)
  for _, def in ipairs(defs.all("monster")) do
    assert(def.felt_glyph:find("^%d$") and (def.faction == 0 or def.glyph:find("^%a$")), def.id)
  end
end)
