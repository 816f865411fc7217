local combat = require("combat")
local noise = require("noise")
local support = require("tests.support")
local trail = require("minds.trail")
local plain, stage = support.plain, support.stage

--- The lightest of sleepers, whom nobody could hit awake.
local SLEEPER = plain({ asleep = true, alertness = 1, evasion = 99 })
local ARCHER = { blows = { { method = "shoot", dice = "3" } } }

---@param name string
---@param strike fun(scene: Scene, sleeper: Entity)
local function always_hits(name, strike)
  test(name .. " always hits a sleeper", function()
    for seed = 1, 10 do
      local scene = stage("@sg", { s = SLEEPER, g = plain({ held = true }), ["@"] = ARCHER }, tostring(seed))
      strike(scene, scene:get("s"))
      assert(scene:get("s").hp < 50 and not scene:get("s").asleep, "missed with seed " .. seed)
    end
  end)
end

always_hits("a blow", function(scene)
  scene:move(1, 0)
end)

always_hits("a missile", function(scene, sleeper)
  scene:act(act.perform("shoot", { target = sleeper }))
end)

always_hits("a monster", function(scene, sleeper)
  combat.strike(scene:get("g"), sleeper, { dice = 3 })
end)

test("a missile that strays always hits a sleeper", function()
  local strays = 0
  for seed = 1, 10 do
    local scene = stage("@sg", { s = SLEEPER, g = plain(), ["@"] = ARCHER }, tostring(seed))
    scene:act(act.perform("shoot", { target = scene:get("g") }))
    assert(scene:said("A stray") == (scene:get("s").hp < 50))
    strays = strays + (scene:said("A stray") and 1 or 0)
  end
  assert(strays > 0)
end)

test("the player's blows wake a sleeper behind a door", function()
  local scene = stage("g@+s", { g = plain(), s = SLEEPER })
  scene:get("g").max_hp = 1000
  for _ = 1, 10 do
    scene:move(-1, 0)
  end
  assert(not scene:get("s").asleep)
end)

test("a sleeper that noise or a smell wakes knows where to hunt", function()
  local scene = stage("@+s", { s = SLEEPER })
  noise.make(scene.player, 12)
  assert(trail.of(scene:get("s")).x == 1)

  scene = stage("@+s", { s = SLEEPER })
  scene.player:give("corpse", { was = "goblin", corpse_effects = { "reek" } })
  scene:wait(1)
  assert(trail.of(scene:get("s")).x == 1)
end)
