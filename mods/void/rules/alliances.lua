local space = require("rules.space")

--- Alliances and their boards. Members of a private one are allies; a public one is only a place to talk.
---@class void.alliances
local alliances = {}

---@class void.Alliance
---@field id integer
---@field name string
---@field is_public boolean
---@field read_only boolean
---@field members integer[]
---@field added table<integer, integer> The turn on which each was last added by the leader.
---@field votes table<integer, integer> Each member's choice of leader.
---@field messages { author: integer, text: string }[]
---@field headquarters? void.Object

state.alliances = {}

---@param alliance void.Alliance
---@param empire? integer
---@return boolean
function alliances.has(alliance, empire)
  local members = alliance.members
  for index = 1, #members do
    if members[index] == empire then return true end
  end
  return false
end

--- One who is added is bound only from the next turn, and so can leave first. Otherwise adding an attacker would call
--- off their attack.
---@param alliance void.Alliance
---@param empire integer
---@return boolean
local function binds(alliance, empire)
  return alliances.has(alliance, empire) and alliance.added[empire] ~= world.turn
end

--- An empire is its own ally.
---@param a? integer
---@param b? integer
---@return boolean
function alliances.are_allies(a, b)
  if not (a and b) then return false end
  if a == b then return true end
  for _, alliance in ipairs(state.alliances) do
    if not alliance.is_public and binds(alliance, a) and binds(alliance, b) then return true end
  end
  return false
end

--- How many votes each member has, if any.
---@param alliance void.Alliance
---@return table<integer, integer>
function alliances.tally(alliance)
  local counts = {}
  for _, choice in pairs(alliance.is_public and {} or alliance.votes) do
    counts[choice] = (counts[choice] or 0) + 1
  end
  return counts
end

--- Of a public one, the author of its first message. Of a private one, whoever has most votes; in a tie, nobody.
---@param alliance void.Alliance
---@return integer?
function alliances.leader(alliance)
  if alliance.is_public then return alliance.messages[1].author end
  local leader, most = nil, 0
  for member, count in pairs(alliances.tally(alliance)) do
    if count >= most then
      leader, most = count > most and member or nil, count
    end
  end
  return leader
end

---@param founder integer
---@param name string
---@param is_public boolean
---@param read_only boolean
---@return void.Alliance
function alliances.found(founder, name, is_public, read_only)
  local alliance = { id = space.next_id(), name = name, is_public = is_public, read_only = read_only }
  alliance.members, alliance.votes, alliance.added = { founder }, { [founder] = founder }, {}
  alliance.messages = { { author = founder, text = "Founded " .. name .. "." } }
  table.insert(state.alliances, alliance)
  return alliance
end

--- A member goes, with their vote and the votes for them. The last one out ends it.
---@param alliance void.Alliance
---@param empire integer
function alliances.part(alliance, empire)
  space.take_from(alliance.members, empire)
  for voter, choice in pairs(alliance.votes) do
    if voter == empire or choice == empire then alliance.votes[voter] = nil end
  end
  if #alliance.members == 0 then space.take_from(state.alliances, alliance) end
end

return alliances
