-- The terrain's pictures. They are grey and take each terrain's colour, so a mod's own walls and floors get them too.

define.sheet("dungeon", { file = "tiles/dungeon.png", size = 16, turns_tiles_on = false })

local MASONRY = { sheet = "dungeon", row = 1, joins = true, variants = 2, tinted = true }
local ROCK = { sheet = "dungeon", row = 3, joins = true, variants = 2, tinted = true }
local FLAGSTONES = { sheet = "dungeon", column = 1, row = 5, variants = 4, tinted = true }
local EARTH = { sheet = "dungeon", column = 5, row = 5, variants = 4, tinted = true }
local BOARDS = { sheet = "dungeon", column = 9, row = 5, variants = 4, tinted = true }
local GRASS = { sheet = "dungeon", column = 13, row = 5, variants = 4, tinted = true }
local COBBLES = { sheet = "dungeon", column = 1, row = 9, variants = 3, tinted = true }
local DOOR = { sheet = "dungeon", column = 4, row = 9, tinted = true }
local OAK = { sheet = "dungeon", column = 5, row = 9, tinted = true }
local PINE = { sheet = "dungeon", column = 6, row = 9, tinted = true }

--- A liquid has a shore on each side, except where it meets one of `joins`.
---@param joins string[]
---@param frame_time integer
---@return Tile
local function liquid(joins, frame_time)
  return { sheet = "dungeon", row = 6, joins = joins, frames = 3, frame_time = frame_time, tinted = true }
end

local BY_ID = {
  ["base:rock"] = ROCK,
  ["base:slate"] = ROCK,
  ["base:sandstone"] = ROCK,
  ["base:earth_wall"] = ROCK,
  ["base:burning_wall"] = ROCK,
  ["base:dirt"] = EARTH,
  ["base:sand"] = EARTH,
  ["base:cinders"] = EARTH,
  ["base:grass"] = GRASS,
  ["base:moss"] = GRASS,
  ["base:cobbles"] = COBBLES,
  ["base:bridge"] = BOARDS,
  ["base:door"] = DOOR,
  ["base:iron_door"] = DOOR,
  ["base:stone_door"] = DOOR,
  ["base:water"] = liquid({ "bridge" }, 500),
  ["base:shallows"] = liquid({ "bridge" }, 500),
  ["base:lava"] = liquid({ "basalt" }, 900),
}
local FLOORS = { ["·"] = FLAGSTONES, ["¯"] = BOARDS }

-- Trees extend the wall. With only a default, they would inherit the picture that a mod gives to that.
patch.terrain("oak", { tile = OAK, icon = false })
patch.terrain("pine", { tile = PINE, icon = false })

---@param tile Tile|string|nil
---@return boolean
local function is_tree(tile)
  if type(tile) ~= "table" or tile.sheet ~= "base:dungeon" then return false end
  return tile.row == OAK.row and (tile.column == OAK.column or tile.column == PINE.column)
end

patch.each("terrain", function(def)
  -- A tile would hide the icon that a mod has chosen.
  if def.icon then
    if is_tree(def.tile) then def.tile = false end
    return
  end
  local tile = BY_ID[def.id] or def.solid and def.glyph == "#" and MASONRY or not def.solid and FLOORS[def.glyph]
  if tile then def:set_default("tile", tile) end
end)
