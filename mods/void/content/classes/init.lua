require("content.classes.bodies")
require("content.classes.buildings")
require("content.classes.ships")
