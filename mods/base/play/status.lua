local colours = require("rules.colours")
local experience = require("play.experience")
local hunger = require("play.hunger")
local listing = require("play.listing")
local mana = require("play.mana")
local quest = require("dungeon.quest")

define.panel("status", {
  draw = function(player)
    local floor = player.level > 1 and experience.needed(player.level - 1) or 0
    local added = player.damage_bonus + player.level // 2
    local bonus = added ~= 0 and (" %+d"):format(added) or ""
    local widgets = {
      { type = "heading", text = player.name },
      { type = "bar", label = "Health", value = player.hp, max = player.max_hp, colour = "#d8604a" },
      { type = "bar", label = "Mana", value = mana.of(player), max = player.max_mana, colour = "#8090f0" },
      {
        type = "bar",
        label = "Level " .. player.level,
        value = math.max(0, state.experience - floor),
        max = experience.needed(player.level) - floor,
        colour = colours.notable,
      },
      ("Damage %s%s, armour %d%%"):format(player.melee_damage, bonus, player.armour),
      ("Evasion %d, gold %d"):format(player.evasion, listing.gold(player)),
    }
    if #player.spells == 0 then table.remove(widgets, 3) end
    if hunger.is_hungry(player) then
      local text = hunger.is_starving(player) and "Starving" or "Hungry"
      widgets[#widgets + 1] = { type = "text", text = text, colour = colours.harm }
    end
    for _, status in ipairs(player:statuses()) do
      local text = status.def.name .. (status.turns and " (" .. status.turns .. ")" or "")
      widgets[#widgets + 1] = { type = "text", text = text, colour = status.def.colour }
    end
    return widgets
  end,
})

define.panel("quest", {
  title = "Quest",
  order = 10,
  draw = function(player)
    if not player.location.branch then return end
    local depth = { type = "text", text = "Depth " .. player.location.difficulty, colour = colours.quiet }
    return { quest.goal(), player.location.branch ~= "base:town" and depth or nil }
  end,
})
