local news = require("rules.news")
local objects = require("rules.objects")

--- The players' empires, and what they know.
---@class void.empires
local empires = {}

local NOBODY = {}

state.empires = {}

---@param player Entity
---@return void.Empire
function empires.of(player)
  return state.empires[player.data.index]
end

---@param player Entity
---@return void.Empire
function empires.add(player)
  local empire = { index = #state.empires + 1, player = player, objects = {}, known = {}, bonus = {}, progress = {} }
  empire.points, empire.charted, empire.met, empire.history, empire.done = {}, {}, {}, {}, {}
  state.empires[empire.index], player.data.index = empire, empire.index
  for _, technology in ipairs(defs.all("technology")) do
    if technology.known_at_start then empires.learn(empire, technology) end
  end
  return empire
end

---@param empire void.Empire
function empires.add_up_bonuses(empire)
  empire.bonus = {}
  for _, technology in ipairs(defs.all("technology")) do
    for figure, share in pairs(empire.known[technology.id] and technology.bonus or {}) do
      empire.bonus[figure] = (empire.bonus[figure] or 0) + share
    end
  end
end

---@param empire void.Empire
---@param technology Definition
function empires.learn(empire, technology)
  if empire.known[technology.id] then return end
  empire.known[technology.id], empire.progress[technology.id] = true, nil
  empires.add_up_bonuses(empire)
  if not technology.known_at_start then
    news.tell(empire.index, "You have learnt " .. technology.name .. ". " .. technology.description, "learnt")
  end
end

--- Whether it knows the technology of a class.
---@param empire void.Empire
---@param class Definition
---@return boolean
function empires.understands(empire, class)
  return not class.technology or empire.known[class.technology] == true
end

--- How many of a list of technologies it knows.
---@param empire void.Empire
---@param list string[]
---@return integer
function empires.count_known(empire, list)
  local count = 0
  for _, id in ipairs(list) do
    count = count + (empire.known[id] and 1 or 0)
  end
  return count
end

--- Whether it could begin to learn a technology. With a sample to study, only the vital prerequisites count.
---@param empire void.Empire
---@param technology Definition
---@param has_sample? boolean
---@return boolean
function empires.can_learn(empire, technology, has_sample)
  return not empire.known[technology.id]
    and empires.count_known(empire, technology.vital) == #technology.vital
    and (has_sample or empires.count_known(empire, technology.helpful) == #technology.helpful)
end

---@param empire void.Empire
---@return number
function empires.encryption(empire)
  local best = 0
  for id in pairs(empire.known) do
    best = math.max(best, (defs.find("technology", id) or { encryption = 0 }).encryption)
  end
  return best
end

--- Those of its objects whose class has a role.
---@param empire void.Empire
---@param role string
---@return void.Object[]
function empires.having(empire, role)
  local list, all = {}, empire.objects
  for index = 1, #all do
    if all[index].class.role == role then list[#list + 1] = all[index] end
  end
  return list
end

--- Those of its objects that could be doing something, and are not. A ship in a fleet waits for the fleet's orders.
---@param empire void.Empire
---@return void.Object[]
function empires.idle(empire)
  local list = {}
  for _, object in ipairs(empire.objects) do
    local is_free = not (object.order or object.trip or object.engaged or object.fleet) and next(object.systems)
    if is_free and not objects.why_idle(object) then list[#list + 1] = object end
  end
  return list
end

---@param empire void.Empire
---@return integer
function empires.population(empire)
  local total = 0
  for _, object in ipairs(empire.objects) do
    for _, amount in pairs(object.holds[empire.index] or NOBODY) do
      total = total + amount
    end
  end
  return math.floor(total)
end

--- Notes each population for the chart.
function empires.take_census()
  for _, empire in ipairs(state.empires) do
    table.insert(empire.history, empires.population(empire))
  end
end

return empires
