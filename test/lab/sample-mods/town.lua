define.monster("mayor", { name = "Mayor", glyph = "p", frequency = 0, peaceful = true, stationary = true })

define.layout("town", {
  xsize = 30,
  ysize = 16,
  symmetry = 1,
  generate = function(grid)
    grid:fill("floor")
    grid:curve({ { x = 15, y = 1 }, { x = 17, y = 8 }, { x = 14, y = 16 } }, "base:water", 2)
    grid:line(12, 8, 20, 8, "base:bridge")
    local jail = { x = 4, y = 3, width = 5, height = 4 }
    grid:outline("wall", jail)
    grid:protect(jail)
    grid:place(6, 6, { terrain = "door", lock = "jail" })
    grid:place(6, 4, { monster = "base:goblin" })
    grid:place(24, 8, { monster = "mayor", key = "jail" })
    grid:set_entry(6, 7)
  end,
})

define.recipe("town", { layoutstyle = "town", monsterstyle = "none", outdoor = true })
define.branch("town", { recipes = { "town" }, entrance = { branch = "base:fortress", min_depth = 1, max_depth = 1 } })
