local empires = require("rules.empires")
local ownership = require("rules.ownership")
local planning = require("minds.planning")

-- With nothing left to explore, a scout goes from star to star, which keeps the charts fresh.
define.behaviour("explore", {
  think = function(self, _, memory)
    for scout, empire in planning.idle(self, memory, "scout") do
      local others = {}
      for id, how in pairs(empire.points) do
        if how == "scanned" then return act.order("explore", { scout.id }) end
        if state.points[id] ~= scout.point then others[#others + 1] = id end
      end
      if others[1] then return act.order("voyage", { scout.id, world.rng:pick(others) }) end
    end
  end,
})

define.behaviour("settle", {
  think = function(self, _, memory)
    for ship, empire in planning.idle(self, memory, "settler") do
      local target = planning.free_world(empire, ship)
      if target then return act.order("settle", { ship.id, target.id }) end
    end
  end,
})

-- Where its people have outlived the loss of a world, they claim it again.
define.behaviour("reclaim", {
  think = function(self, _, memory)
    local empire = empires.of(self)
    if world.turn < (memory.rests_until or 0) then return end
    for _, chart in pairs(empire.charted) do
      local body = chart.object
      local has_people = body.holds[empire.index] and body.owner ~= empire.index
      if has_people and not ownership.why_not_commandeer(body, empire) then
        return act.order("commandeer", { body.id })
      end
    end
    memory.rests_until = world.turn + 2 * planning.PATIENCE
  end,
})
