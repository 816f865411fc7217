local empires = require("rules.empires")
local holds = require("rules.holds")
local objects = require("rules.objects")
local planning = require("minds.planning")
local space = require("rules.space")

-- A world sends its scientists to its laboratory, and puts up a shipyard when it has lost its own.
define.behaviour("run_world", {
  think = function(self, _, memory)
    for home, empire in planning.idle(self, memory, "world") do
      local has_yard, scientists = false, holds.amount(home, "void:scientist")
      for _, child in ipairs(home.children) do
        local role = child.owner == empire.index and child.health > 0 and child.class.role
        has_yard = has_yard or role == "yard"
        local is_short = role == "laboratory" and not child.unfinished and holds.room(child, "void:scientist") >= 1
        if is_short and scientists >= 10 then
          return act.order("transfer", { home.id, child.id, defs.get("resource", "scientist"), "fit" })
        end
      end
      local yard = not has_yard and planning.design(empire, home, "yard")
      if yard then return act.order("raise", { home.id, yard }) end
    end
  end,
})

define.behaviour("research", {
  params = { whim = { type = "number", default = 1, min = 0, doc = "How far it strays from the simplest subject." } },
  think = function(self, params, memory)
    for lab, empire in planning.idle(self, memory, "laboratory") do
      local best, least = nil, math.huge
      for _, technology in ipairs(planning.subjects(empire, lab)) do
        local cost = technology.complexity * (1 + params.whim * math.random())
        if cost < least then
          best, least = technology, cost
        end
      end
      if best then return act.order("research", { lab.id, best }) end
    end
  end,
})

define.behaviour("mine", {
  think = function(self, _, memory)
    for miner, empire in planning.idle(self, memory, "miner") do
      local source = planning.lode(empire, miner.point)
      local home = source and planning.home(empire, miner)
      if source and home then
        return act.order(miner.systems.mine and "mine" or "mine_orbit", { miner.id, source.id, home.id })
      end
    end
  end,
})

--- How many of each role an empire has at a world's point, and on that world.
---@param empire void.Empire
---@param home void.Object
---@return table<string, integer>, table<string, integer>
local function holdings(empire, home)
  local here, on_it = {}, {}
  for _, object in ipairs(space.tree(home.point.root)) do
    local role = object.owner == empire.index and object.health > 0 and object.class.role
    if role then
      here[role] = (here[role] or 0) + 1
      if object.parent == home then on_it[role] = (on_it[role] or 0) + 1 end
    end
  end
  return here, on_it
end

--- Something of its own beside a yard that needs repair, and that nobody is working on.
---@param yard void.Object
---@return void.Object?
local function patient(yard)
  for _, other in ipairs(assert(yard.parent).children) do
    local is_hurt = other.owner == yard.owner and other ~= yard and other.health > 0 and not other.engaged
    if is_hurt and (other.unfinished or other.health < other.class.max_health) then
      local tended = other.builder and other.builder.order and other.builder.order.target == other
      if not tended and empires.understands(objects.empire(yard), other.class) then return other end
    end
  end
end

--- A repair, or else the first thing that the empire wants and that a yard can build.
---@param yard void.Object
---@param empire void.Empire
---@param params table
---@return Action?
local function next_job(yard, empire, params)
  local home, temperament = yard.parent, planning.temperament(empire)
  if not (home and home.point and home.owner == empire.index) then return end
  local hurt = patient(yard)
  if hurt then return act.order("repair", { yard.id, hurt.id }) end
  local metal, ore = holds.amount(home, "void:metal"), holds.amount(home, "void:ore")
  -- With no metal in hand or to come, a frame would only stand in the way.
  if metal < 40 and ore == 0 then return end
  local all, here, on_it = planning.counts(empire), holdings(empire, home)
  local wishes = {
    { "refinery", not on_it.refinery },
    { "beacon", not all.beacon and metal + ore / 2 > 800 },
    { "academy", not on_it.academy },
    { "scout", not all.scout },
    { "miner", not here.miner and ore < 1500 and planning.lode(empire, yard.point) },
    { "settler", (all.settler or 0) < temperament.settlers and planning.free_world(empire, yard) },
    { "laboratory", not on_it.laboratory and (all.laboratory or 0) < temperament.laboratories },
    { "warship", (all.warship or 0) < math.min(params.most_warships, temperament.warships * (all.world or 0)) },
    { "turret", empire.foe and not on_it.turret },
  }
  for _, wish in ipairs(wishes) do
    local class = wish[2] and planning.design(empire, home, wish[1])
    if class then
      all[wish[1]] = (all[wish[1]] or 0) + 1
      return act.order("build", { yard.id, class })
    end
  end
end

define.behaviour("build", {
  params = { most_warships = { type = "integer", default = 18, min = 0, doc = "However many worlds it has." } },
  think = function(self, params, memory)
    for yard, empire in planning.idle(self, memory, "yard") do
      local order = next_job(yard, empire, params)
      if order then return order end
    end
  end,
})
