require("things.treasure")

declare.field("item", "trapped", { type = "boolean", default = false, doc = "Opening it springs a needle." })
declare.field("item", "slot", { type = "string", doc = "Where it is worn. A slot holds one item." })

define.item("gold", {
  name = "gold piece",
  plural = "gold pieces",
  glyph = "$",
  colour = "#f0c840",
  tags = { "treasure", "gold" },
  stacks = true,
  frequency = 4,
})

define.item("key", { name = "key", glyph = "-", colour = "#e0c070", frequency = 0 })
define.item("chest", { name = "chest", glyph = "=", colour = "#c08a48", portable = false, frequency = 0 })

on("open", function(event)
  local actor, chest = event.actor, event.container
  if event.lock then actor:narrate("{The} {turns|turn} the key.") end
  if chest and chest.valid and chest:is("chest") then
    actor:narrate("{The} {opens|open} {other}.", { other = chest })
    if chest.trapped then
      actor:narrate("A needle springs from the lid!")
      actor:add_status("poisoned", 6)
    end
    chest:remove()
  end
end)

define.item("potion", { abstract = true, glyph = "!", tags = { "treasure", "potion" }, stacks = true })

define.item("healing_potion", {
  extends = "potion",
  name = "healing potion",
  plural = "healing potions",
  colour = "#f07070",
  frequency = 3,
  on_use = function(_, user)
    user:heal(user.max_hp * 0.6)
    user:remove_status("poisoned")
    user:narrate("{The} {drinks|drink}, and {looks|feel} much better.")
  end,
})

define.item("haste_potion", {
  extends = "potion",
  name = "haste potion",
  plural = "haste potions",
  colour = "#6ec8e8",
  level = 2,
  on_use = function(_, user)
    user:add_status("hasted", 15)
    user:narrate("{The} {drinks|drink}, and the world slows.")
  end,
})

define.item("escape_scroll", {
  name = "scroll of escape",
  plural = "scrolls of escape",
  glyph = "?",
  colour = "#e8dcc0",
  tags = { "treasure", "scroll" },
  stacks = true,
  on_use = function(_, user)
    local cell = user.location:random_cell()
    if not cell then return "There is nowhere to go." end
    user:move_to(cell)
    user:narrate("{The} {reads|read} the scroll, and {is|are} elsewhere.")
  end,
})

define.item("gear", {
  abstract = true,
  tags = { "treasure" },
  consumed = false,
  frequency = 0.7,
  on_use = function(item, user)
    local putting_on = not item.equipped
    for _, other in ipairs(user:contents({ kind = "item" })) do
      if other.slot == item.slot then other.equipped = false end
    end
    user:give(item).equipped = putting_on
    user:narrate(putting_on and "{The} {readies|ready} {other}." or "{The} {stows|stow} {other}.", { other = item })
  end,
})

define.item("weapon", { abstract = true, extends = "gear", glyph = ")", slot = "hand", tags = { add = { "weapon" } } })
define.item("armour", { abstract = true, extends = "gear", glyph = "[", slot = "body", tags = { add = { "armour" } } })

define.item("short_sword", { extends = "weapon", name = "short sword", modifies = { melee_damage = "1d8+1" } })
define.item("war_axe", { extends = "weapon", name = "war axe", level = 3, modifies = { melee_damage = "2d6+1" } })
define.item("temple_mace", {
  extends = "weapon",
  name = "temple mace",
  colour = "#fff0b0",
  level = 4,
  modifies = { melee_damage = "2d6+1", tags = { add = { "holy" } } },
})

define.item("leather_coat", {
  extends = "armour",
  name = "leather coat",
  colour = "#b88a58",
  modifies = { armour = { add = 15 } },
})
define.item("mail_shirt", {
  extends = "armour",
  name = "mail shirt",
  colour = "#b8c4d0",
  level = 3,
  modifies = { armour = { add = 35 } },
})

on("pick_up", function(event)
  local what = event.count > 1 and event.count .. " " .. (event.item.plural or event.item.name)
  event.actor:narrate("{The} {picks|pick} up " .. (what or ("the " .. event.item.name)) .. ".")
end)

on("drop", function(event)
  event.actor:narrate("{The} {drops|drop} {other}.", { other = event.item })
end)
