-- A small expansion. The Sexton waits in Wickham, by the ladder to his belfry.

define.sheet("belfry", { file = "tiles/belfry.png", size = 16 })

require("story")
require("tower")
require("ringer")
