-- A town on a river, with a mayor and a locked jail. The way to it starts on the grass of Wickham.

define.monster("mayor", {
  name = "Mayor",
  description = "He wears the key of the jail, and would not part with it willingly.",
  glyph = "p",
  colour = "#f0c840",
  frequency = 0,
  flags = { "BEHAVE_IGNORE", "NEVER_MOVE", "GENDER_MALE" },
  speech = { { frequency = 10, text = "The prisoner stays where he is." } },
})

local JAIL = { x = 4, y = 3, width = 5, height = 4 }

define.layout("riverside", {
  -- A layout can bring its own size and symmetry, for recipes that give none.
  xsize = 34,
  ysize = 18,
  symmetry = 1,
  params = { houses = { type = "integer", default = 3, min = 0, max = 4, doc = "Along the far bank." } },
  generate = function(grid, params, rng)
    grid:fill("floor", grid.interior)
    local river = { { x = 15, y = 1 }, { x = rng:int(14, 18), y = 9 }, { x = 15, y = grid.height } }
    grid:curve(river, "base:water", 2)
    grid:line(11, 9, 21, 9, "base:bridge")

    for house = 1, params.houses do
      local walls = { x = 22 + (house - 1) % 2 * 6, y = house <= 2 and 3 or 12, width = 5, height = 4 }
      grid:outline("wall", walls)
      grid:set(walls.x + 2, house <= 2 and 6 or 12, "door")
    end

    -- Repair would dig a way into a room that is locked, and furnishing would clutter it. Protect it from both.
    grid:outline("wall", JAIL)
    grid:protect(JAIL)
    -- What is placed is written as in a vault's legend.
    grid:place(6, 6, { terrain = "door", lock = "jail" })
    grid:place(6, 4, { monster = "base:footpad" })
    grid:place(26, 9, { monster = "mayor", key = "jail" })
    grid:set_entry(6, 7)
  end,
})

define.recipe("riverton", {
  layoutstyle = "riverside",
  floorstyle = "outdoor_lush",
  wallstyle = "wooden",
  doorstyle = "wooden",
  monsterstyle = "none",
  outdoor = true,
  seed_name = "riverton:riverton",
})

define.branch("riverton", { name = "Riverton", recipes = { "riverton" }, entrance = { branch = "base:town" } })
