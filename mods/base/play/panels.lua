local belongings = require("play.belongings")

define.panel("status", {
  title = "Adventurer",
  draw = function(player)
    local widgets = {
      { type = "bar", label = "Health", value = player.hp, max = player.max_hp, colour = "#d8604a" },
      string.format("Level %d, damage %s, armour %d%%", player.level, player.melee_damage, player.armour),
    }
    if player.location.branch then widgets[#widgets + 1] = "Depth " .. player.location.depth end
    for _, status in ipairs(player:statuses()) do
      local text = status.def.name .. (status.turns and " (" .. status.turns .. ")" or "")
      widgets[#widgets + 1] = { type = "text", text = text, colour = status.def.colour }
    end
    return widgets
  end,
})

define.panel("pack", {
  title = "Pack",
  order = 20,
  draw = function(player)
    return { { type = "list", items = belongings(player), empty = "Empty." } }
  end,
})
