--- Whether a rat with one flag wanders onto an obstacle.
---@param obstacle string
---@param flag? string
---@return boolean
local function passes(obstacle, flag)
  local drawing = "#######\n#r." .. obstacle .. ".@#\n#######"
  local scene = scenario(drawing, { r = { "giant_rat", flags = { flag }, behaviours = { "roam" } } })
  while world.turn < 200 and scene:get("r").x < 4 do
    scene:wait(1)
  end
  return scene:get("r").x >= 4
end

test("only DOOR_OPEN opens doors", function()
  assert(passes("+", "DOOR_OPEN") and not passes("+"))
end)

test("only WALL_PASS walks through walls", function()
  assert(passes("#", "WALL_PASS") and not passes("#"))
end)

test("NEVER_MOVE stays put", function()
  assert(passes(".") and not passes(".", "NEVER_MOVE"))
end)

test("INVISIBLE is not seen", function()
  local scene = scenario("g@", { g = { "goblin", flags = { "INVISIBLE" } } })
  assert(not scene.player:can_see(scene:get("g")))
end)

test("BEHAVE_IGNORE keeps the peace until it is hurt", function()
  local scene = scenario("g@", { g = { "goblin", flags = { "BEHAVE_IGNORE" } } })
  assert(not scene:get("g"):is_enemy(scene.player))
  scene:get("g"):damage(1, { source = scene.player })
  assert(scene:get("g"):is_enemy(scene.player))
end)

--- What twenty skeletons with one flag leave behind, of a kind.
---@param flag? string
---@param kind string
---@return Entity[]
local function leavings(flag, kind)
  local scene = scenario("@" .. ("s"):rep(20), { s = { "skeleton", flags = { flag } } })
  for which = 1, 20 do
    scene:get("s", which):kill()
  end
  return scene.level:entities({ kind = kind })
end

test("only DROP_CORPSE leaves a corpse", function()
  assert(#leavings("DROP_CORPSE", "corpse") == 20 and #leavings(nil, "corpse") == 0)
end)

test("only DROP_CASH leaves gold", function()
  assert(leavings("DROP_CASH", "item")[20]:is("gold") and #leavings(nil, "item") == 0)
end)

test("the DROP_ITEMS flags sometimes leave an item", function()
  for _, flag in ipairs({ "DROP_ITEMS_COMMON", "DROP_ITEMS_UNCOMMON" }) do
    local items = leavings(flag, "item")
    assert(#items > 0 and #items < 20 and not items[1]:is("gold"))
  end
end)

test("some sleepers have a class, and none that is placed awake", function()
  for _, asleep in ipairs({ true, false }) do
    local scene = scenario("@#" .. ("g"):rep(60), { g = { "goblin", asleep = asleep, classes = { "Bruiser" } } })
    local bruisers = 0
    for _, goblin in ipairs(scene.level:entities({ def = "goblin" })) do
      if goblin.name == "Goblin Bruiser" and goblin.max_hp == 16 then bruisers = bruisers + 1 end
    end
    assert((bruisers > 0) == asleep)
  end
end)
