local marking = require("rules.marking")
local offspring = require("rules.offspring")

--- Whom a monster is found with: friends of its own kind, and escorts of another.
---@class base.company
local company = {}

--- Picks one of a monster's `escorts`. Without any, a lesser monster of its ecology, or failing that of its type.
---@param leader Entity Who is to be escorted.
---@return string? # The id of a monster, if any suits.
function company.escort_for(leader)
  if #leader.escorts > 0 then return world.rng:pick(leader.escorts) end
  local own, level, ecology, sort = leader.def, leader.level, leader.ecology, leader.type
  local weights = {}
  for _, def in ipairs(defs.all("monster")) do
    local gap = level - def.level
    if gap >= 0 and def ~= own and def.frequency > 0 and not def.unique then
      local kinship = (ecology and def.ecology == ecology and 10 or 0) + (def.type == sort and 3 or 0)
      weights[def.id] = kinship * def.frequency / (1 + (gap - 2) ^ 2)
    end
  end
  return world.rng:weighted(weights)
end

---@param leader Entity
---@param one string The flag for one.
---@param several string The flag for two to four.
---@return integer
local function how_many(leader, one, several)
  return leader:has_flag(several) and math.random(2, 4) or leader:has_flag(one) and 1 or 0
end

--- Puts followers near a leader, on its side of every wall and lock, in its faction and its group.
---@param leader Entity
---@param what string|Definition
---@param count integer
local function bring(leader, what, count)
  local level, values = leader.location, { asleep = leader.asleep, faction = leader.faction }
  -- The company of one that was itself brought belongs to the same line.
  local was_brought = offspring.generation(leader) > 0
  for _ = 1, count do
    local cell = level:random_cell({ from = leader, max_steps = 2 })
    if not cell then return end
    local follower = was_brought and offspring.spawn(leader, what, values, cell)
      or not was_brought and level:spawn(what, cell, values)
    if not follower then return end
    follower:join(leader.group or leader:form_group())
    marking.mark(follower)
  end
end

--- Spawns the company that a monster's GOT flags call for. Those bring none of their own.
---@param leader Entity They appear within two steps of it, and join its group.
function company.gather(leader)
  if not leader.def.unique then bring(leader, leader.def, how_many(leader, "GOT_FRIEND", "GOT_FRIENDS")) end
  local escorts = how_many(leader, "GOT_ESCORT", "GOT_ESCORTS")
  local escort = escorts > 0 and company.escort_for(leader)
  if escort then bring(leader, escort, escorts) end
end

return company
