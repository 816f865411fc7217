--- Random treasure. The items of any mod join it by `grade` and `frequency`.
---@class base.treasure
local treasure = {}

treasure.GRADES = { "common", "uncommon", "superb", "epic", "artefact" }

declare.field("item", "grade", {
  type = "integer",
  default = 1,
  min = 1,
  max = 5,
  doc = "1 common, 2 uncommon, 3 superb, 4 epic, 5 artefact.",
})

declare.field("item", "price", { type = "integer", min = 0, doc = "In gold. By default, by its level and grade." })

--- The ids of the artefacts that the world has had.
state.artefacts = {}

--- What one of an item is worth: its `price`, or else one from its level and grade.
---@param item Entity|Definition|Draft An item, or its definition.
---@return integer # In gold.
function treasure.price(item)
  return item.price or (item.level + 3) * (item.grade + 1) * (item.grade + 1) * 2
end

--- How well an item suits a depth. What is too good is much rarer than what is too poor.
---@param item Definition
---@param depth number
---@return number
local function fit(item, depth)
  local ahead = item.level - depth
  return item.frequency / (ahead > 0 and 1 + ahead * ahead or 1 - ahead / 4)
end

--- A random item of a grade for a depth, or of the next grade down if that has none.
---@param grade integer From 1, common, to 5, an artefact.
---@param depth number The level of item that suits best.
---@return Definition? # Nothing if no grade has any.
function treasure.item(grade, depth)
  local weights = {}
  for _, item in ipairs(defs.all("item")) do
    local spent = item.id == "base:gold" or state.artefacts[item.id]
    if item.grade == grade and not spent then weights[item] = fit(item, depth) end
  end
  return world.rng:weighted(weights) or (grade > 1 and treasure.item(grade - 1, depth) or nil)
end

--- Gives a holder a random item of a grade for a depth. Each artefact comes only once.
---@param holder Entity Who or what gets it.
---@param grade integer From 1, common, to 5, an artefact.
---@param depth number The level of item that suits best.
---@return Entity? # The item.
function treasure.give(holder, grade, depth)
  local item = treasure.item(grade, depth)
  if item and item.grade == #treasure.GRADES then state.artefacts[item.id] = true end
  return item and holder:give(item)
end

--- Gives a holder a purse of gold for a depth.
---@param holder Entity Who or what gets it.
---@param depth number The purse has from 2 coins to 6, and 4 more for each depth.
---@return Entity? # The gold.
function treasure.give_gold(holder, depth)
  return holder:give("gold", { count = math.random(2, math.floor(6 + 4 * depth)) })
end

return treasure
