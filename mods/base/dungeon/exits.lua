--- Exits, and the styles that a recipe's `exitstyle` names. Players know them by < and >, whatever they are.

define.terrain("stairs_up", { name = "stairs up", glyph = "<", colour = "#ffe9a8" })
define.terrain("stairs_down", { name = "stairs down", glyph = ">", colour = "#ffe9a8" })
define.exit_style("sstair", { up = { "stairs_up" }, down = { "stairs_down" } })

define.terrain("green_stairs_up", { name = "mossy spiral stair up", glyph = "<", colour = "#a8e890" })
define.terrain("green_stairs_down", { name = "mossy spiral stair down", glyph = ">", colour = "#a8e890" })
define.exit_style("gscstair", { up = { "green_stairs_up" }, down = { "green_stairs_down" } })

define.terrain("yellow_stairs_up", { name = "gilded spiral stair up", glyph = "<", colour = "#ffd23f" })
define.terrain("yellow_stairs_down", { name = "gilded spiral stair down", glyph = ">", colour = "#ffd23f" })
define.exit_style("yscstair", { up = { "yellow_stairs_up" }, down = { "yellow_stairs_down" } })

define.terrain("ladder_up", { name = "ladder up", glyph = "<", colour = "#f0c080" })
define.terrain("ladder_down", { name = "ladder down", glyph = ">", colour = "#f0c080" })
define.exit_style("ladder", { up = { "ladder_up" }, down = { "ladder_down" } })

define.terrain("hole_up", { name = "shaft up", glyph = "<", colour = "#d8cdb8" })
define.terrain("hole_down", { name = "shaft down", glyph = ">", colour = "#d8cdb8" })
define.exit_style("hole", { up = { "hole_up" }, down = { "hole_down" } })

define.terrain("trail_up", { name = "overgrown trail up", glyph = "<", colour = "#d5f0a0" })
define.terrain("trail_down", { name = "overgrown trail down", glyph = ">", colour = "#d5f0a0" })
define.exit_style("darkforest", { up = { "trail_up" }, down = { "trail_down" }, frequency = 0 })

define.terrain("whirl_up", { name = "whirl of air up", glyph = "<", colour = "#9fdcff" })
define.terrain("whirl_down", { name = "whirl of air down", glyph = ">", colour = "#9fdcff" })
define.exit_style("whirl", { up = { "whirl_up" }, down = { "whirl_down" }, frequency = 0.3 })

define.terrain("archway_back", { name = "archway back", glyph = "<", colour = "#f0b860" })
define.terrain("archway_on", { name = "archway onward", glyph = ">", colour = "#f0b860" })
define.exit_style("door", { up = { "archway_back" }, down = { "archway_on" } })

define.terrain("root_arch", { name = "arch of roots", glyph = ">", colour = "#b6f07a", background = "#22401b" })
define.terrain("sluice", { name = "sluice to the Cisterns", glyph = ">", colour = "#6ec8e8", background = "#3a3026" })
