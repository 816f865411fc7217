local support = require("tests.support")
local plain, stage = support.plain, support.stage

test("BEHAVE_FLEE runs only when badly hurt", function()
  for hp, column in pairs({ [10] = 3, [30] = 5 }) do
    local scene = stage("...g.@", { g = plain({ flags = { "BEHAVE_FLEE" }, hp = hp }) })
    scene:wait(1)
    assert(scene:get("g").x == column and scene:said("The Goblin flees!") == (hp == 10))
  end
end)

test("without a flag that lets it, a monster never flees", function()
  local scene = stage("...g.@", { g = plain({ hp = 1 }) })
  scene:wait(1)
  assert(scene:get("g").x == 5)
end)

test("BEHAVE_COWARDLY runs first when hurt at all, and shoots once it is clear", function()
  local scene = stage("......k.@", { k = { "kobold", hp = 6, speed = 10, accuracy = 100 } })
  scene:wait(2)
  assert(scene:get("k").x == 5 and not scene:said("slings"))
  scene:wait(1)
  assert(scene:get("k").x == 5 and scene:said("The Kobold slings at you."))
end)

test("BEHAVE_COWARDLY shoots rather than close in", function()
  local scene = stage("k....@", { k = "kobold" })
  scene:wait(10)
  assert(scene:get("k").x == 1)
end)

test("a cornered coward turns and fights", function()
  local scene = scenario(
    [[
    #####
    #k@.#
    #####
  ]],
    { k = { "base:kobold", hp = 1 } }
  )
  scene:wait(1)
  assert(scene:said("The Kobold turns and fights!"))
end)

test("one that flees runs to its own ecology, and otherwise straight away", function()
  local drawing = [[
    ...h..
    ......
    ......
    ......
    ....g@
  ]]
  for ecology, row in pairs({ fortress = 2, abyss = 5 }) do
    local friend = plain({ held = true, ecology = ecology })
    local scene = stage(drawing, { g = plain({ flags = { "BEHAVE_FLEE" }, hp = 1 }), h = friend })
    scene:wait(3)
    local goblin = scene:get("g")
    assert(ecology == "fortress" and goblin.y == row or ecology == "abyss" and goblin.x == 2, ecology)
  end
end)

--- How often the player has been told this.
---@param scene Scene
---@param text string
---@return integer
local function times(scene, text)
  local count = 0
  for _, line in ipairs(scene.log) do
    count = count + (line:find(text, 1, true) and 1 or 0)
  end
  return count
end

---@param values? table
---@return table
local function runner(values)
  local entry = plain(values)
  entry.flags, entry.hp, entry.max_hp = { "BEHAVE_FLEE", "DOOR_OPEN" }, 100, 1000
  return entry
end

--- The player goes after a monster, and waits when beside it.
---@param scene Scene
---@param monster Entity
---@param moves integer
local function follow(scene, monster, moves)
  for _ = 1, moves do
    scene:act(scene.player:step_towards(monster) and act.move_towards(monster) or act.wait())
  end
end

test("one that flees does not tire", function()
  local scene = stage("@g" .. ("."):rep(60), { g = runner() })
  follow(scene, scene:get("g"), 40)
  assert(scene:get("g").x == 42 and times(scene, "flees!") == 1 and times(scene, "turns and fights") == 0)
end)

local ROOM = [[
  ####################
  #.......g###########
  #@.......###########
  #........###########
  #........###########
  ########.###########
  ########...........#
  ####################
]]

test(
  "it leaves by a doorway that it reaches first, and turns once, at the far end, whatever the player's speed",
  function()
    for _, speed in ipairs({ 7, 10, 12 }) do
      local scene = stage(ROOM, { g = runner(), ["@"] = { max_hp = 1000, speed = speed } })
      follow(scene, scene:get("g"), 40)
      assert(scene:get("g").y == 7 and times(scene, "flees!") == 1 and times(scene, "turns and fights") == 1, speed)
    end
  end
)

test("it runs on when it has lost sight of its enemy", function()
  local scene = stage(ROOM, { g = runner() })
  scene:wait(12)
  assert(scene:get("g").x >= 15)
end)

test("it does not come back at an enemy that it sees from afar", function()
  local scene = stage("@g" .. ("."):rep(20), { g = runner({ sight = 20 }) })
  scene:wait(8)
  for _ = 1, 30 do
    scene:wait(1)
    assert(scene:get("g").x == 10)
  end
end)

test("cornered, it fights on, and runs again only when a way out opens", function()
  local scene = stage("#########\n#.g..@..#\n#######.#\n#.......#\n#########", { g = runner() })
  scene:wait(20)
  assert(scene:get("g").x == 5 and times(scene, "flees!") == 1 and times(scene, "turns and fights") == 1)
  scene.player:move_to({ x = 3, y = 2 })
  scene:wait(5)
  assert(scene:get("g").y == 4 and times(scene, "flees!") == 2)
end)

test("at the end of a long dead end it turns once, however far it sees", function()
  local scene =
    stage("@.g" .. ("."):rep(10), { g = runner({ sight = 20, afraid = true }), ["@"] = { max_hp = 1000, sight = 20 } })
  scene:wait(40)
  assert(times(scene, "flees!") == 1 and times(scene, "turns and fights") == 1)
end)

test("in a closed room it backs into a corner and turns, and does not dodge to and fro", function()
  local scene = stage("...@..\n......\n....g.\n" .. ("......\n"):rep(4), { g = runner() })
  follow(scene, scene:get("g"), 20)
  assert(times(scene, "flees!") == 1 and times(scene, "turns and fights") == 1)
end)

test("it keeps to the way out that it has chosen, though its pursuer's steps make another look better", function()
  local drawing = [[
    ........@.####
    ..........####
    ..g.......####
    ..............
    #############.
    ##########....
    ##########....
  ]]
  for _, speed in ipairs({ 10, 15 }) do
    local scene = stage(drawing, { g = runner(), ["@"] = { max_hp = 1000, speed = speed } })
    local goblin = scene:get("g")
    local out = false
    for _ = 1, 30 do
      follow(scene, goblin, 1)
      out = out or goblin.y > 5
    end
    assert(out, speed)
  end
end)

test("it stays in hiding until it is healed", function()
  local scene = stage(ROOM, { g = runner() })
  local goblin = scene:get("g")
  scene:wait(20)
  local x = goblin.x
  assert(not support.soon(scene, 60, function()
    return goblin.x ~= x
  end))
  goblin.hp = goblin.max_hp
  assert(support.soon(scene, 20, function()
    return goblin.x ~= x
  end))
end)

test("a crowd files out without turning to fight", function()
  local scene = stage("@.gggg" .. ("."):rep(30), { g = runner({ ecology = "abyss" }) })
  scene:wait(12)
  assert(scene:get("g").x > 8 and times(scene, "turns and fights") == 0)
end)

test("BEHAVE_RANGED only steps back, though a way out lies past its enemy", function()
  local scene = stage("#######\n#g@...#\n#.....#\n#####.#\n#.....#\n#######", { g = support.with("BEHAVE_RANGED") })
  for _ = 1, 20 do
    scene:wait(1)
    assert(scene:get("g").x == 2)
  end
end)

test("the Kobold has the flags and dice of Kharne's", function()
  local kobold = scenario("@k", { k = "kobold" }):get("k")
  local flags =
    "BEHAVE_COWARDLY BEHAVE_FLEE DOOR_OPEN BEHAVE_GREEDY ALIGNMENT_EVIL POISONOUS DROP_CORPSE DROP_ITEMS_COMMON DROP_CASH"
  for flag in flags:gmatch("%S+") do
    assert(kobold:has_flag(flag), flag)
  end
  assert(
    #kobold.flags == 9 and kobold.max_hp == 10 and kobold.armour == 5 and kobold.evasion == 11 and kobold.speed == 12
  )
  assert(kobold.blows[1].dice == "1d6" and kobold.blows[2].dice == "1d6")
end)

test("with a unique in sight, it stays and shouts its loyalty", function()
  local scene = stage("W...g@", { g = plain({ flags = { "BEHAVE_FLEE" }, hp = 1 }), W = { "warlord", held = true } })
  scene:wait(2)
  assert(scene:get("g").x == 5 and scene:said('The Goblin shouts, "My life for Warlord!"'))
end)

test("when a unique dies, the sentient who see it run for a while", function()
  local legend = { g = plain(), w = plain({ sentient = false }), h = plain(), W = "warlord" }
  local scene = stage("h#w.............gW.@", legend)
  scene:get("w"):move_to({ x = 15, y = 1 })
  scene:get("W"):kill()
  assert(scene:get("g").afraid and not scene:get("w").afraid and not scene:get("h").afraid)
  scene:get("w"):remove()
  scene:wait(3)
  assert(scene:get("g").x == 14)
  scene:wait(8)
  assert(not scene:get("g").afraid)
end)

test("BEHAVE_RANGED keeps its distance", function()
  for flag, nearest in pairs({ BEHAVE_RANGED = 4, DOOR_OPEN = 1 }) do
    local scene = stage("g......@", { g = support.with(flag) })
    scene:wait(20)
    assert(scene:get("g"):distance_to(scene.player) == nearest, flag)
  end
end)

test("BEHAVE_IGNORE keeps the peace until it is attacked", function()
  local scene = stage("#g@", { g = plain({ flags = { "BEHAVE_IGNORE" }, accuracy = 100 }) })
  scene:wait(10)
  assert(not scene:said("stabs"))
  scene:act(act.attack(scene:get("g")))
  assert(scene:said("The Goblin stabs you."))
end)

test("a runner between two enemies takes a way out if there is one, and does not run to and fro", function()
  for rows, row in pairs({ ["\n######.######\n######......#"] = 3, [""] = 1 }) do
    local scene = scenario("@....g......a" .. rows, {
      g = { "goblin", max_hp = 1000, hp = 50 },
      a = { "ogre", behaviours = {}, faction = 0 },
    })
    local goblin = scene:get("g")
    scene:wait(20)
    local x = goblin.x
    for _ = 1, 5 do
      scene:wait(1)
      assert(goblin.x == x and goblin.y == row, "it is at " .. goblin.x .. ", " .. goblin.y)
    end
  end
end)

test("a runner keeps on towards its friends when it loses sight of its enemy", function()
  local hurt = { "goblin", max_hp = 1000, hp = 50 }
  local scene = scenario(
    [[
    ########################
    #.......#....#......#.##
    #...#.......@g.........#
    #.......#.....h.....#..#
    #.........#............#
    #..#..#................#
    #..............#.......#
    #...#.............#....#
    #...#..................#
    #.#........h.....h#..#.#
    #........#..........#..#
    ########################
  ]],
    { g = hurt, h = hurt },
    { seed = "1" }
  )
  local goblin = scene:get("g")
  scene:wait(60)
  local x, y = goblin.x, goblin.y
  scene:wait(1)
  assert(goblin.x == x and goblin.y == y)
end)
