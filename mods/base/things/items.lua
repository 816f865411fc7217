-- Gold, keys and chests, and what is said of any item.

declare.field("item", "trapped", { type = "boolean", default = false, doc = "Opening it springs a needle." })

define.item("gold", {
  name = "gold piece",
  plural = "gold pieces",
  description = "The shopkeeper in town takes it.",
  glyph = "$",
  colour = "#f0c840",
  tags = { "treasure", "gold" },
  stacks = true,
  frequency = 8,
})

define.item("key", {
  name = "key",
  description = "It opens one lock, on the level where it was found.",
  glyph = "-",
  colour = "#e0c070",
  frequency = 0,
})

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

on("pick_up", function(event)
  local what = event.count > 1 and event.count .. " " .. event.item.plural
  local one = (event.item.proper_name and "" or "the ") .. event.item.name
  event.actor:narrate("{The} {picks|pick} up " .. (what or one) .. ".")
end)

on("drop", function(event)
  event.actor:narrate("{The} {drops|drop} {other}.", { other = event.item })
end)
