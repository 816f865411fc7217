local alliances = require("rules.alliances")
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

test("an empire that is out leaves its alliances, and does not go on leading them", function()
  local worlds, scene = contest()
  local league = alliances.found(2, "League", false, false)
  table.insert(league.members, 1)
  support.fill(worlds[2], { unskilled = 0 })
  scene:wait(1)
  assert(not alliances.has(league, 2) and alliances.leader(league) == nil)
end)
