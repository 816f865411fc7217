-- Each layout is one file that needs no other. To fork one, copy it into your mod and give it another name.
require("rogue")
require("spiral")
require("maze")
require("cave")
require("snake")
require("onion")
require("squarespiral")
