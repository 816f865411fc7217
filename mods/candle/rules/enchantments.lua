--- An entity has one enchantment at a time. It lasts a number of that entity's own turns, however long those take,
--- so it is a status with no end of its own, counted down in rules/turns.lua.
---@class candle.enchantments
local enchantments = {}

declare.field("status", "rule", { type = "string", default = "", doc = "What the enchantment does, for a player." })
declare.field(
  "status",
  "pace",
  { type = "number", default = 1, min = 0.1, doc = "Its bearer's actions take this long." }
)
declare.field("status", "at_turn_end", {
  type = "function",
  params = { entity = { type = "handle" } },
  doc = "Runs at the end of each of its bearer's turns.",
})

local GOOD, BAD = "#8fd0c0", "#e8806a"

define.status("regenerate", {
  name = "regenerate",
  colour = GOOD,
  rule = "All health comes back at the end of each turn.",
  at_turn_end = function(entity)
    entity:heal(entity.max_hp)
  end,
})
define.status("poison", {
  name = "poison",
  colour = BAD,
  rule = "A quarter of full health, rounded up, is lost at the end of each turn.",
  at_turn_end = function(entity)
    local by = entity.data.enchantment.by
    entity:damage(math.ceil(entity.max_hp / 4), { cause = "poison", source = by and by.valid and by or nil })
  end,
})
define.status("fast", { name = "fast", colour = GOOD, rule = "Actions take half the time.", pace = 0.5 })
define.status("slow", { name = "slow", colour = BAD, rule = "Actions take twice the time.", pace = 2 })

-- rules/attacks.lua asks for these five.
define.status("might", { name = "might", colour = GOOD, rule = "Each attack is a melee attack and then a missile." })
define.status("weak", { name = "weak", colour = BAD, rule = "Attacks deal a quarter of their damage, rounded down." })
define.status("stun", { name = "stun", colour = BAD, rule = "Walking attacks, but goes nowhere." })
define.status("fear", { name = "fear", colour = BAD, rule = "Attacks miss whatever is adjacent." })
define.status("reflect", { name = "reflect", colour = GOOD, rule = "A missile hurts whoever shot it." })

define.status("invulnerable", { name = "invulnerable", colour = GOOD, rule = "All damage is reduced to 0." })
define.status("antimagic", { name = "antimagic", colour = GOOD, rule = "No other enchantment can take hold." })

on("damage", function(event)
  if event.target:has_status("invulnerable") then event:cancel() end
end)

--- An entity's enchantment, and the turns that it has left.
---@param entity Entity
---@return Definition?, integer?
function enchantments.of(entity)
  local held = entity.data.enchantment
  if held and held.status.valid and entity:has_status(held.status.id) then return held.status, held.turns end
end

---@param entity Entity
local function lift(entity)
  local status = enchantments.of(entity)
  if status then entity:remove_status(status.id) end
  entity.data.enchantment = nil
end

--- A new one ends the old. Of two of a kind, the longer remains. False if antimagic keeps it off.
---@param entity Entity
---@param id string
---@param turns integer
---@param by? Entity Whose kill it is, if the enchantment kills.
---@return boolean
function enchantments.give(entity, id, turns, by)
  local new, old, left = defs.get("status", id), enchantments.of(entity)
  if old and old ~= new and old.id == "candle:antimagic" then
    entity:narrate("The magic slides off {the}.")
    return false
  end
  if old == new and left >= turns then return true end
  lift(entity)
  entity:add_status(new.id)
  entity.data.enchantment = { status = new, turns = turns, by = by }
  entity:narrate("{The} {is|are} enchanted: " .. new.name .. ".", { colour = new.colour })
  return true
end

--- Brings a status that a mod gave with `add_status` under the same rules.
---@param entity Entity
local function adopt(entity)
  local own = enchantments.of(entity)
  for _, status in ipairs(entity:statuses()) do
    if status.def ~= own then
      entity:remove_status(status.def.id)
      enchantments.give(entity, status.def.id, status.turns or math.maxinteger)
    end
  end
end

--- One of an entity's turns ends. Gives what its time is multiplied by.
---@param entity Entity
---@return number
function enchantments.pass(entity)
  adopt(entity)
  if not enchantments.of(entity) then return 1 end
  local held = entity.data.enchantment
  if held.status.at_turn_end then held.status.at_turn_end(entity) end
  held.turns = held.turns - 1
  if held.turns <= 0 then
    entity:narrate("The " .. held.status.name .. " enchantment leaves {the}.", { colour = "#9a9082" })
    lift(entity)
  end
  return held.status.pace
end

return enchantments
