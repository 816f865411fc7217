--- Doors, and the styles that a recipe's `doorstyle` names.

--- Defines a door as two terrains that turn into each other: `id` and `open_ID`.
---@param id string
---@param look { name: string, colour: string, background: string, opaque: boolean }
local function door(id, look)
  define.terrain(id, {
    name = look.name,
    glyph = "+",
    colour = look.colour,
    background = look.background,
    solid = true,
    opaque = look.opaque,
    opens_to = "open_" .. id,
  })
  define.terrain("open_" .. id, { name = "open " .. look.name, glyph = "'", colour = look.colour, closes_to = id })
end

door("door", { name = "door", colour = "#f0b860", background = "#6b431a", opaque = true })
door("iron_door", { name = "iron door", colour = "#cfd8e0", background = "#48525c", opaque = true })
door("stone_door", { name = "stone door", colour = "#e8dcc0", background = "#6e6350", opaque = true })
door("gate", { name = "barred gate", colour = "#cfd8e0", background = "#23272c", opaque = false })
door("thicket", { name = "thicket", colour = "#c4dc6a", background = "#3f4a1a", opaque = true })
door("web", { name = "curtain of web", colour = "#eeeae0", background = "#3b3936", opaque = false })

define.door_style("wooden", { choices = { "door" }, frequency = 4 })
define.door_style("iron", { choices = { { id = "iron_door", weight = 2 }, "gate" } })
define.door_style("door_look", { choices = { { id = "door", weight = 3 }, "iron_door" } })
define.door_style("special/stone", { choices = { "stone_door" } })
define.door_style("special/forest", { choices = { "thicket" }, frequency = 0 })
define.door_style("special/web", { choices = { "web" }, frequency = 0 })
define.door_style("special/webs", { choices = { { id = "web", weight = 4 }, "thicket" }, frequency = 0 })
