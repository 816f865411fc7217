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
