local support = require("tests.support")
local plain, soon, stage, with = support.plain, support.soon, support.stage, support.with

--- Whether a monster with these flags gets beyond an obstacle, and the scene.
---@param obstacle string
---@param ... string
---@return boolean, Scene
local function passes(obstacle, ...)
  local scene = stage("#######\n#r." .. obstacle .. ".@#\n#######", { r = with(...) })
  return soon(scene, 200, function()
    return scene:get("r").x > 4
  end), scene
end

local CELL = { x = 4, y = 2 }

test("DOOR_OPEN opens doors, and leaves them whole", function()
  assert(not passes("+"))
  local through, scene = passes("+", "DOOR_OPEN")
  assert(through and scene.level:terrain_at(CELL).id == "base:open_door")
end)

test("DOOR_BASH smashes doors", function()
  local through, scene = passes("+", "DOOR_BASH")
  assert(through and scene.level:terrain_at(CELL).id == "base:broken_door")
end)

test("WALL_PASS walks through walls, and leaves them whole", function()
  assert(not passes("#"))
  local through, scene = passes("#", "WALL_PASS")
  assert(through and not scene.level:is_free(CELL))
end)

test("WALL_KILL destroys walls", function()
  local through, scene = passes("#", "WALL_KILL")
  assert(through and scene.level:is_free(CELL))
end)

test("NEVER_MOVE stays put", function()
  assert(passes(".") and not passes(".", "NEVER_MOVE"))
end)

test("the back of a crowd comes round behind its enemy, though it loses sight of them on the way", function()
  local scene = stage("..@gggg.....\n.##########.\n............", { g = plain(), ["@"] = { max_hp = 5000 } })
  assert(soon(scene, 20, function()
    return #scene.player:around({ enemy = true, within = 1 }) == 2
  end))
end)

test("one that waits behind a friend does not wander off", function()
  local scene = stage("@gg.....", { g = plain() })
  for _ = 1, 20 do
    scene:wait(1)
    assert(scene:get("g", 2).x == 3)
  end
end)

local HALL = ("."):rep(25)

test("TELEPORT takes it far away, once it is badly hurt", function()
  local scene = stage("@g" .. HALL, { g = with("TELEPORT") })
  scene:wait(10)
  assert(scene:get("g").x == 2)
  scene:get("g").hp = 5
  scene:wait(1)
  assert(scene:get("g").x > 15)
end)

test("TELEPORT_BLINK takes it a few steps out of reach", function()
  local scene = stage("@g" .. HALL, { g = with("TELEPORT_BLINK") })
  assert(soon(scene, 40, function()
    return scene:get("g").x >= 5 and scene:get("g").x <= 8
  end))
end)

test("TELEPORT_AWAY sends its enemy far away", function()
  local scene = stage("g@" .. HALL, { g = with("TELEPORT_AWAY") })
  assert(soon(scene, 100, function()
    return scene.player.x > 15
  end))
end)

test("TELEPORT_TO pulls its enemy to its side", function()
  local scene = stage("g.....@", { g = with("TELEPORT_TO", "NEVER_MOVE") })
  assert(soon(scene, 40, function()
    return scene.player.x == 2
  end))
end)

test("by default nothing follows on stairs", function()
  local scene = stage("g@>", { g = plain({ speed = 20 }) })
  scene:move(1, 0)
  scene:command("take_exit")
  assert(scene.level.branch == "base:town" and scene:get("g").location ~= scene.level)
end)

test("REGENERATE closes wounds", function()
  local scene = stage("ab#@", { a = plain({ flags = { "REGENERATE" }, hp = 10 }), b = plain({ hp = 10 }) })
  scene:wait(4)
  assert(scene:get("a").hp == 14 and scene:get("b").hp == 10)
end)

test("BREED_MULTIPLY multiplies, up to a cap", function()
  local scene = stage("@#" .. HALL .. "f", { f = "puffball" })
  scene:wait(400)
  assert(#scene.level:entities({ def = "puffball" }) == 12)
end)
