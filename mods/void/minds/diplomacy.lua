local alliances = require("rules.alliances")
local empires = require("rules.empires")
local victory = require("rules.victory")

---@param empire void.Empire
---@return void.Alliance[]
local function pacts_of(empire)
  local list = {}
  for _, alliance in ipairs(state.alliances) do
    if not alliance.is_public and alliances.has(alliance, empire.index) then list[#list + 1] = alliance end
  end
  return list
end

--- Whether another has begun the Beacon or, by an empire's charts, holds two thirds of the worlds that win.
---@param empire void.Empire
---@param other integer
---@return boolean
local function is_near_victory(empire, other)
  local worlds = 0
  for _, chart in pairs(empire.charted) do
    if chart.owner == other then worlds = worlds + 1 end
  end
  return state.beacons[other] ~= nil or 3 * worlds >= 2 * victory.worlds_needed()
end

--- Whether an empire would stand with another: not with its foe, nor with one that is about to win.
---@param empire void.Empire
---@param other integer
---@return boolean
local function trusts(empire, other)
  return other ~= empire.foe and state.empires[other].player.outcome == "playing" and not is_near_victory(empire, other)
end

--- A pact is worth keeping if it is between two who trust each other, and a third is left to stand against.
---@param empire void.Empire
---@param members integer[]
---@return boolean
local function is_worth_keeping(empire, members)
  local standing = 0
  for _, player in ipairs(world.players) do
    if player.outcome == "playing" then standing = standing + 1 end
  end
  local first, second, third = table.unpack(members)
  return second ~= nil and not third and standing > 2 and trusts(empire, first == empire.index and second or first)
end

-- Once it has been attacked, it founds a pact with one empire that it has met and trusts. It stays in only one.
define.behaviour("ally", {
  params = { rest = { type = "integer", default = 60, min = 1, doc = "The turns between two attempts at a pact." } },
  think = function(self, params, memory)
    local empire = empires.of(self)
    local pacts, partner = pacts_of(empire), memory.partner
    memory.partner = nil
    if partner and pacts[1] then return act.order("add_member", { pacts[1].id, partner }) end
    for index, pact in ipairs(pacts) do
      if index > 1 or not is_worth_keeping(empire, pact.members) then
        return act.order("leave_alliance", { pact.id })
      end
    end
    if pacts[1] or not empire.foe or world.turn < (memory.rests_until or 0) then return end
    memory.rests_until = world.turn + params.rest
    for other in pairs(empire.met) do
      if is_worth_keeping(empire, { empire.index, other }) then
        memory.partner = other
        return act.order("found_alliance", { "The Pact of " .. world.turn, "private" })
      end
    end
  end,
})
