-- A small expansion. The Sexton meets the player in Wickham, and a ladder there leads to his belfry.

define.sheet("belfry", { file = "tiles/belfry.png", size = 16 })

require("story")
require("tower")
require("ringer")
