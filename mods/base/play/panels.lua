define.panel("status", {
  title = "Adventurer",
  draw = function(player)
    local widgets = {
      { type = "bar", label = "Health", value = player.hp, max = player.max_hp, colour = "#d8604a" },
      string.format("Level %d, damage %s, armour %d%%", player.level, player.melee_damage, player.armour),
    }
    for _, status in ipairs(player:statuses()) do
      local text = status.def.name .. (status.turns and " (" .. status.turns .. ")" or "")
      widgets[#widgets + 1] = { type = "text", text = text, colour = status.def.colour }
    end
    return widgets
  end,
})

---@param entities Entity[]
---@param detail fun(entity: Entity): string?
---@return ListItem[]
local function list(entities, detail)
  local items = {}
  for index = 1, math.min(#entities, 12) do
    local entity = entities[index]
    local text = entity.count > 1 and entity:a_name() or entity.name
    items[index] = { text = text, glyph = entity.glyph, colour = entity.colour, detail = detail(entity) }
  end
  return items
end

define.panel("in_sight", {
  title = "In sight",
  order = 10,
  draw = function(player)
    local items = list(player:around({ kind = "monster" }), function(monster)
      return monster.hp .. "/" .. monster.max_hp .. (monster.asleep and ", asleep" or "")
    end)
    return { { type = "list", items = items, empty = "Nothing stirs." } }
  end,
})

define.panel("pack", {
  title = "Pack",
  order = 20,
  draw = function(player)
    local items = list(player:contents(), function(thing)
      return thing.equipped and "equipped" or nil
    end)
    return { { type = "list", items = items, empty = "Empty." } }
  end,
})
