--- The player's side of the game: who they are, what they can order, and what they are shown.

require("play.adventurer")
require("play.origins")
require("play.experience")
require("play.hunger")
require("play.mana")
require("play.commands")
require("play.inventory")
require("play.shop")
require("play.status")
require("play.examine")
require("play.dump")
