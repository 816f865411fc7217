local empires = require("rules.empires")
local holds = require("rules.holds")
local planning = require("minds.planning")
local sight = require("rules.sight")
local space = require("rules.space")

define.behaviour("explore", {
  think = planning.for_idle("scout", function(scout, empire)
    for _, how in pairs(empire.points) do
      if how == "scanned" then return act.order("explore", { scout.id }) end
    end
    return act.order("scan", { scout.id })
  end),
})

--- The nearest free world that none of an empire's ships is bound for.
---@param empire void.Empire
---@param from void.Object
---@return void.Object?
local function free_world(empire, from)
  local claimed = {}
  for _, ship in ipairs(empires.having(empire, "settler")) do
    if ship.order and ship.order.target then claimed[ship.order.target] = true end
  end
  return planning.nearest(empire, from, function(body, owner)
    return body.class.role == "world" and not owner and not claimed[body]
  end)
end

define.behaviour("settle", {
  think = planning.for_idle("settler", function(ship, empire)
    local target = free_world(empire, ship)
    return target and act.order("settle", { ship.id, target.id })
  end),
})

define.behaviour("research", {
  think = planning.for_idle("laboratory", function(lab, empire)
    local _, intelligence = holds.people(lab, empire.index)
    local best, least = nil, math.huge
    for _, technology in ipairs(defs.all("technology")) do
      local cost = technology.complexity * (0.6 + math.random())
      if cost < least and empires.can_learn(empire, technology) and intelligence >= technology.min_intelligence then
        best, least = technology, cost
      end
    end
    return best and act.order("research", { lab.id, best })
  end),
})

---@param empire void.Empire
---@param near void.Object
---@return void.Object?
local function lode(empire, near)
  for _, body in ipairs(sight.known(empire, near.point)) do
    if body.class.role == "lode" and sight.sees(empire, body) and holds.amount(body, "void:ore") > 100 then
      return body
    end
  end
end

define.behaviour("mine", {
  think = planning.for_idle("miner", function(miner, empire)
    local source = lode(empire, miner)
    local home = planning.nearest(empire, miner, function(_, owner)
      return owner == empire.index
    end)
    return source
      and home
      and act.order(miner.systems.mine and "mine" or "mine_orbit", { miner.id, source.id, home.id })
  end),
})

--- The most complex class of a role that an empire can build at a yard.
---@param empire void.Empire
---@param yard void.Object
---@param role string
---@return Definition?
local function design(empire, yard, role)
  local best
  for _, class in ipairs(defs.all("object_class")) do
    local possible = class.role == role and (not class.technology or empire.known[class.technology])
    for resource, least in pairs(possible and class.minimum or {}) do
      -- Metal keeps coming in. Anything else must be there already.
      possible = possible and (resource == "void:metal" or holds.amount(assert(yard.parent), resource) >= least)
    end
    if possible and not class.independent and space.why_no_room(class, assert(yard.parent)) then possible = false end
    if possible and (not best or class.complexity > best.complexity) then best = class end
  end
  return best
end

define.behaviour("build", {
  params = {
    laboratories = { type = "integer", default = 4, min = 0, doc = "How many it wants." },
    warships = { type = "number", default = 2.5, min = 0, doc = "How many it wants for each world." },
  },
  think = planning.for_idle("yard", function(yard, empire, params)
    local home = yard.parent
    if not (home and home.owner == empire.index) then return end
    local here, all = {}, {}
    for _, object in ipairs(empire.objects) do
      local role = object.class.role
      all[role] = (all[role] or 0) + 1
      here[role] = object.point == yard.point and (here[role] or 0) + 1 or here[role]
      if object.parent == home then here[role .. " on it"] = true end
    end
    local wishes = {
      { "refinery", not here["refinery on it"] },
      { "beacon", not all.beacon and holds.amount(home, "void:metal") > 300 },
      { "academy", not here["academy on it"] },
      { "scout", not all.scout },
      { "settler", (all.settler or 0) < 2 and free_world(empire, yard) },
      { "miner", not here.miner and lode(empire, yard) },
      { "laboratory", not here["laboratory on it"] and (all.laboratory or 0) < params.laboratories },
      { "warship", (all.warship or 0) < math.min(16, params.warships * (all.world or 0)) },
    }
    for _, wish in ipairs(wishes) do
      local class = wish[2] and design(empire, yard, wish[1])
      if class then return act.order("build", { yard.id, class }) end
    end
  end),
})
