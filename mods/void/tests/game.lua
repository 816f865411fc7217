local empires = require("rules.empires")
local space = require("rules.space")
local support = require("tests.support")
local make, same = support.make, support.same

for _, galaxy in ipairs(defs.all("galaxy")) do
  test(galaxy.name .. " keeps its stars apart, and shows each empire somewhere to go", function()
    for seed = 1, 3 do
      new_game({ seed = tostring(seed), choices = { galaxy = galaxy.id } })
      for index, point in ipairs(state.points) do
        for other = 1, index - 1 do
          assert(space.distance(point, state.points[other]) >= 9)
        end
      end
      for _, empire in ipairs(state.empires) do
        assert(#empires.having(empire, "world") == 1 and next(empire.points, (next(empire.points))))
      end
    end
  end)
end

--- A game that can be won, in which each of three empires has a world.
---@return void.Object[], Scene
local function contest()
  local star, scene = support.begin({ victory = "usual" })
  state.worlds = 5
  return { make("world", star, 1), make("world", star, 2), make("world", support.star(0, 0), 3) }, scene
end

test("over half of the worlds wins", function()
  local worlds, scene = contest()
  make("world", assert(worlds[1].parent), 1)
  scene:wait(1)
  same(scene.outcome, "playing")
  make("world", assert(worlds[1].parent), 1)
  scene:wait(1)
  assert(scene.outcome == "won" and world.players[2].outcome == "lost")
end)

test("everyone learns where a Beacon is begun, and finishing it wins", function()
  local worlds, scene = contest()
  local beacon = make("beacon", worlds[3], 3)
  beacon.unfinished = true
  scene:wait(1)
  assert(scene:said("has begun the Beacon, on " .. worlds[3].name) and state.empires[1].charted[worlds[3].id])
  beacon.unfinished = nil
  scene:wait(1)
  assert(scene.outcome == "lost" and world.players[3].outcome == "won")
end)

test("an empire with no world and no colony ship is out, and the last one left wins", function()
  local worlds, scene = contest()
  local ark, straggler = make("colony_ship", worlds[3], 3), make("frigate", worlds[2], 2)
  support.fill(worlds[2], { unskilled = 0 })
  support.fill(worlds[3], { unskilled = 0 })
  scene:wait(1)
  assert(world.players[2].outcome == "lost" and straggler.owner == nil and world.players[3].outcome == "playing")
  support.fill(ark, { pilot = 0 })
  scene:wait(1)
  same(scene.outcome, "won")
end)

test("following the guide leads to a first colony", function()
  local scene = new_game({ seed = "1", seats = { "person", "person" } })
  same(scene:click("guide", "explore"), nil)
  same(scene:click("guide", "research", nil, { 1 }), nil)
  same(scene:click("guide", "Colony Ship"), nil)
  while not scene:panel("guide"):find("is free") do
    assert(world.turn < 15)
    scene:wait(1)
  end
  same(scene:click("guide", "Settle"), nil)
  scene:wait(20)
  same(#empires.having(state.empires[1], "world"), 2)
end)

test("an order that is not possible says why", function()
  local scene = new_game({ seed = "1", seats = { "person", "person" } })
  scene:click("main", "Colony Ship")
  same(scene:click("main", "Settle"), "You know of no free world. Explore first.")
end)

test("a star, an object and an order can be chosen with no pointer", function()
  local scene = new_game({ seed = "1", seats = { "person", "person" } })
  local yard = empires.having(state.empires[1], "yard")[1]
  same(scene:command("choose_star", { yard.point.id }), nil)
  same(scene:command("choose_object", { yard.id }), nil)
  same(scene:click("orders", "Build", nil, { defs.get("object_class", "scout") }), nil)
  same(yard.order.target.class.name, "Scout")
end)
