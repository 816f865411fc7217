--- The world: a town, and the branches that its gates lead to. docs/base.md has the map.

local quest = require("dungeon.quest")

define.branch("town", { name = "Wickham", recipes = { "town" } })

--- Defines a branch, and its gate, which vaults/town.vault draws.
---@param id string
---@param colour string
---@param branch table
local function behind_gate(id, colour, branch)
  define.terrain(id .. "_gate", {
    name = "gate to " .. branch.name:gsub("^The", "the"),
    glyph = ">",
    colour = colour,
    background = "#3a3026",
    on_enter = function(entity)
      if entity.is_player then message(quest.sign(id), colour) end
    end,
  })
  branch.entrance = { branch = "town", terrain = id .. "_gate" }
  define.branch(id, branch)
end

behind_gate("fortress", "#f0c080", {
  name = "The Fortress",
  recipes = { "cellars", "barracks", "forge" },
  boss = "warlord",
  seal = "Seal of War",
})

behind_gate("wilderlands", "#b6f07a", {
  name = "The Wilderlands",
  recipes = { "woods", "marsh", "caverns" },
  boss = "briar_mother",
  seal = "Seal of Thorns",
})

behind_gate("keep", "#cfd8e0", {
  name = "The Keep",
  recipes = { "baileys", "apartments" },
  opened_by = { "fortress", "wilderlands" },
  boss = "iron_castellan",
  seal = "Seal of Iron",
})

behind_gate("mausoleum", "#b8b0e8", {
  name = "The Mausoleum",
  recipes = { "graveyard", "crypt", "catacombs" },
  opened_by = { "fortress", "wilderlands" },
  boss = "pale_regent",
  seal = "Seal of Bone",
})

local planes = {}
for _, plane in ipairs({
  { "Earth", "#d8a868", "mountain_heart", { "deep_seams", "geodes" } },
  { "Fire", "#ff8a3a", "cinder_sultan", { "lava_fields", "brass_city" } },
  { "Water", "#6ec8e8", "drowned_queen", { "reefs", "ice_grottoes" } },
  { "Air", "#eaf4ff", "thunder_roc", { "cloud_isles", "cyclone" } },
}) do
  local element, colour, boss, recipes = plane[1], plane[2], plane[3], plane[4]
  planes[#planes + 1] = "plane_of_" .. element:lower()
  behind_gate(planes[#planes], colour, {
    name = "The Plane of " .. element,
    recipes = recipes,
    opened_by = { "keep", "mausoleum" },
    boss = boss,
    seal = "Seal of " .. element,
  })
end

behind_gate("abyss", "#e070f0", {
  name = "The Abyss",
  recipes = { "voidfields", "gullet" },
  opened_by = planes,
  boss = "snuffer",
  ends_game = true,
})

define.branch("grove", {
  name = "The Sunken Grove",
  recipes = { "grove" },
  entrance = { branch = "fortress", min_depth = 2, max_depth = 3, terrain = "root_arch" },
})

define.branch("cisterns", {
  name = "The Cisterns",
  recipes = { "cisterns", "counting_house", "undercroft" },
  entrance = { branch = "town", terrain = "sluice" },
})
