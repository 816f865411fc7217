--- Items as the rows of a list or the options of a prompt.
---@class base.listing
local listing = {}

---@param thing Entity
---@param more table Further keys of the row.
---@return table
function listing.row(thing, more)
  more.text, more.glyph, more.colour = thing:a_name(), thing.glyph, thing.colour
  return more
end

--- A prompt for one of the things that a player carries, or stands on.
---@param text string
---@param empty string The refusal when there is none.
---@param find fun(player: Entity): Entity[]
---@return Prompt
function listing.prompt(text, empty, find)
  ---@param player Entity
  ---@return Option[]
  local function options(player)
    local rows = {}
    for index, thing in ipairs(find(player)) do
      rows[index] = listing.row(thing, { value = thing, detail = thing.equipped and "equipped" or nil })
    end
    return rows
  end
  return { type = "choice", text = text, empty = empty, options = options }
end

--- What a player carries, but for their gold.
---@param player Entity
---@return Entity[]
function listing.carried(player)
  local things = {}
  for _, thing in ipairs(player:contents()) do
    if not thing:has_tag("gold") then things[#things + 1] = thing end
  end
  return things
end

---@param player Entity
---@return integer
function listing.gold(player)
  local total = 0
  for _, purse in ipairs(player:contents({ def = "gold" })) do
    total = total + purse.count
  end
  return total
end

local FIGURES = {
  { "armour", "armour %+d%%" },
  { "evasion", "evasion %+d" },
  { "accuracy", "aim %+d" },
  { "damage_bonus", "damage %+d" },
  { "max_hp", "health %+d" },
  { "max_mana", "mana %+d" },
  { "spell_power", "spells %+d" },
  { "speed", "speed %+d" },
  { "stealth", "stealth %+d" },
}

--- What a piece of gear does, in figures, such as "2d6+1, aim +2".
---@param thing Entity
---@return string?
function listing.figures(thing)
  local modifies, parts = thing.modifies or {}, {}
  if modifies.melee_damage then parts[1] = modifies.melee_damage.set end
  for _, blow in ipairs(modifies.blows and modifies.blows.add or {}) do
    parts[#parts + 1] = blow.dice .. " at range"
  end
  for _, figure in ipairs(FIGURES) do
    local change = modifies[figure[1]]
    if change and change.add then parts[#parts + 1] = figure[2]:format(math.floor(change.add)) end
  end
  return parts[1] and table.concat(parts, ", ")
end

return listing
