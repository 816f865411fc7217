local alliances = require("rules.alliances")
local empires = require("rules.empires")
local support = require("tests.support")
local make, same = support.make, support.same

local SEATS = { seats = { "person", "computer", "computer" } }

test("a computer empire explores, settles, researches and builds", function()
  local scene = new_game({ seed = "1", seats = { "person", "computer" } })
  scene:wait(50)
  local empire = state.empires[2]
  assert(#empires.having(empire, "world") > 1 and #empires.having(empire, "refinery") > 1)
  assert(next(empire.known, (next(empire.known))))
end)

test("it mines an asteroid for its world", function()
  local star, scene = support.begin(SEATS)
  local home = make("world", star, 2, { ore = 0 })
  make("asteroid", star)
  make("miner", home, 2)
  scene:wait(14)
  same(support.amount(home, "ore"), 150)
end)

--- Warships of the second empire at its world, and a world of the first at another star.
---@param class string
---@return void.Object, void.Object, Scene
local function armada(class)
  local star, scene = support.begin(SEATS)
  local home, target =
    make("world", star, 2), make("world", support.star(1012, 1000), 1, { unskilled = 1200, pilot = 50 })
  for _ = 1, 8 do
    make(class, home, 2)
  end
  return home, target, scene
end

test("it attacks only a world that it has seen", function()
  local _, target, scene = armada("frigate")
  local academy = make("academy", target, 1)
  scene:wait(15)
  same(academy.health, 150)
  make("scout", target, 2)
  scene:wait(15)
  assert(academy.gone and scene:said("is under attack"))
end)

test("its cruisers empty a world, and its colony ship takes it", function()
  local home, target, scene = armada("cruiser")
  make("scout", target, 2)
  make("colony_ship", home, 2)
  scene:wait(45)
  same(target.owner, 2)
end)

test("once attacked, it allies with a third empire", function()
  local star, scene = support.begin(SEATS)
  support.order(make("frigate", star, 1), "attack", make("gate", star, 2))
  scene:wait(3)
  assert(alliances.are_allies(2, 3) and not alliances.are_allies(1, 2))
end)

test("it will not stay in an alliance with its foe, or with everyone", function()
  local _, scene = support.begin(SEATS)
  support.try(1, "found_alliance", "Peace", "private")
  support.try(1, "add_member", state.alliances[1], 2)
  support.try(1, "add_member", state.alliances[1], 3)
  scene:wait(2)
  assert(not alliances.are_allies(1, 2) and alliances.are_allies(1, 3))
  state.empires[3].foe = 1
  scene:wait(1)
  assert(not alliances.are_allies(1, 3))
end)

test("it leaves a partner whom it has seen to hold two thirds of the worlds that win", function()
  local star, scene = support.begin(SEATS)
  state.worlds = 5
  make("world", star, 1)
  make("gate", star, 2)
  make("world", support.star(0, 0), 1)
  table.insert(alliances.found(1, "Peace", false, false).members, 2)
  scene:wait(2)
  assert(alliances.are_allies(1, 2))
  make("world", star, 1)
  scene:wait(1)
  assert(not alliances.are_allies(1, 2))
end)
