-- What looking at a thing tells.

local colours = require("rules.colours")
local listing = require("play.listing")
local pronouns = require("rules.pronouns")
local treasure = require("things.treasure")

---@param text string
---@return table
local function aside(text)
  return { type = "text", text = text, colour = colours.quiet }
end

---@param monster Entity
---@param lines any[]
local function describe_monster(monster, lines)
  local figures = "Level %d. Speed %d, armour %d%%, evasion %d."
  lines[#lines + 1] = figures:format(monster.level, monster.speed, monster.armour, monster.evasion)
  local they = pronouns.of(monster).they:gsub("^%l", string.upper)
  for _, blow in ipairs(monster.is_player and {} or monster.blows) do
    local verb = blow.verb or blow.method == "shoot" and "shoots" or defs.get("blow_effect", blow.effect).verb
    lines[#lines + 1] = ("%s %s you for %s."):format(they, verb, blow.dice)
  end
  for _, id in ipairs(monster.spells) do
    lines[#lines + 1] = aside("Casts " .. defs.get("spell", id).name .. ".")
  end
  for _, id in ipairs(monster.flags) do
    -- What it drops is for the player to find out.
    if not id:find("^base:DROP") and not id:find("^base:GENDER") then
      local meaning = defs.get("flag", id).description
      lines[#lines + 1] = aside(monster.is_player and meaning or (meaning:gsub("^It ", they .. " ")))
    end
  end
  for _, status in ipairs(monster:statuses()) do
    lines[#lines + 1] = { type = "text", text = status.def.name, colour = status.def.colour }
  end
end

define.panel("examine", {
  place = "examine",
  draw = function(_, thing)
    if not thing.id or thing:has_status("disguised") then return end
    local lines = { thing.description ~= "" and thing.description or nil }
    if thing.kind == "monster" then
      describe_monster(thing, lines)
    elseif thing.kind == "item" and thing.slot then
      lines[#lines + 1] = listing.figures(thing)
      lines[#lines + 1] = aside("Grade: " .. treasure.GRADES[thing.grade] .. ".")
    end
    return lines
  end,
})
