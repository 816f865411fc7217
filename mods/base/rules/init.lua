--- What a monster is, how edit files spell it, and the rules that hold for all of them. docs/base-library.md is the tour.

require("rules.fields")
require("rules.edit_lines")
require("rules.ecologies")
require("rules.flags")
require("rules.statuses")
require("rules.blow_effects")
require("rules.spells")
require("rules.classes")

require("combat")
require("rules.harm")
require("rules.hate")
require("rules.sleep")
require("rules.loot")
require("rules.spawning")
require("rules.stairs")
