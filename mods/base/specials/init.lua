--- Behaviours for what no flag describes. An edit file gives one to a monster with a line such as
---   X: behaviours = { insert = { { "charge", dice = "3d6" } }, before = "melee" }

require("specials.warned")
require("specials.footwork")
require("specials.bodies")
require("specials.leaders")
