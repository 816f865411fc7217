local objects = require("rules.objects")
local sight = require("rules.sight")
local space = require("rules.space")
local support = require("tests.support")
local make, order, same = support.make, support.order, support.same

test("each step counts as its parent's safe orbit", function()
  local star = support.begin()
  local home, giant = make("world", star, 1), make("gas_giant", star)
  local ship, moon = make("frigate", home, 1), make("asteroid", giant)
  same(space.steps(ship, home), 1)
  same(space.steps(home, giant), 2 + 2)
  same(space.steps(ship, moon), 1 + 2 + 2 + 2)
  same(space.steps(ship, support.star(0, 0)), math.huge)
end)

test("an empire sees as many steps as its objects' scan, and no further", function()
  local star, scene = support.begin()
  local giant = make("gas_giant", star)
  local lurker = make("frigate", make("asteroid", giant), 2)
  local ship = make("frigate", make("world", star), 1) -- 8 steps away, and sees 6
  assert(sight.sees(state.empires[1], giant) and not sight.sees(state.empires[1], lurker))
  assert(not scene:panel("main"):find(lurker.name))
  same(support.try(1, "attack", ship, lurker), "No stranger is in sight.")
  same(support.try(1, "select", lurker), "You know of no such object.")
  make("scout", assert(ship.parent), 1) -- sees 9
  assert(scene:panel("main"):find(lurker.name))
  order(ship, "attack", lurker)
end)

test("a world is remembered as it was last seen, and ships are not", function()
  local star, scene = support.begin()
  local free, stranger, scout = make("world", star), make("colony_ship", star, 2), make("scout", star, 1)
  order(scout, "move", make("world", support.star(1010, 1000), 1))
  scene:wait(1)
  order(stranger, "settle", free)
  scene:wait(3)
  local empire = state.empires[1]
  assert(free.owner == 2 and sight.knows(empire, free) and sight.owner(empire, free) == nil)
  assert(not sight.knows(empire, free.children[1]) and scene:panel("main"):find("free world"))
end)

test("a scan finds the points within its distance that have something at them", function()
  local star, scene = support.begin()
  local near, far, empty = support.star(1028, 1000), support.star(1029, 1000), space.add_point("Nothing", 1001, 1000)
  order(make("scout", star, 1), "scan")
  scene:wait(1)
  local points = state.empires[1].points
  assert(points[near.point.id] == "scanned" and not points[far.point.id] and not points[empty.id])
  assert(not sight.knows(state.empires[1], near))
end)

test("a scan warns once of a ship that is coming, when it is within that distance", function()
  local star, scene = support.begin()
  local scout, raider = make("scout", star, 1), make("frigate", support.star(1060, 1000), 2)
  state.empires[2].points[star.point.id] = "scanned"
  order(scout, "scan")
  order(raider, "voyage", star.point)
  scene:wait(11) -- The scout last looked when it was 30 away.
  assert(not scene:said("is coming"))
  scene:wait(3)
  assert(scene:said("9 turns out") and not scene:said("8 turns out"))
end)

test("what one empire is told, another is not", function()
  local star, scene = support.begin()
  order(make("colony_ship", star, 2), "settle", make("world", star))
  scene:wait(3)
  assert(star.children[1].owner == 2 and not scene:said("settled"))
end)

for task, parameter in pairs({ death_ray = "pilot", defend = false, move = false }) do
  test("the order " .. task .. " does not follow a ship to a star where it is not seen", function()
    local star, scene = support.begin()
    local hideout = make("world", support.star(1009, 1000), 2)
    local hunter, quarry = make("cruiser", make("world", support.star(1030, 1000)), 1), make("dreadnought", star, 2)
    local spotter = make("scout", star, 1)
    objects.set_order(hunter, {
      task = defs.get("task", task),
      target = quarry,
      parameter = parameter and defs.get("resource", parameter),
    })
    scene:wait(1)
    order(quarry, "move", hideout)
    scene:wait(25)
    same(hunter.point, spotter.point)
  end)
end

test("rivals' populations stay off the chart of one who is out, while other people play on", function()
  local _, scene = support.begin()
  world.players[1]:lose()
  assert(not scene:panel("ending"):find(world.players[2].name))
  world.players[2]:win()
  world.players[3]:lose()
  assert(scene:panel("ending"):find(world.players[2].name))
end)
