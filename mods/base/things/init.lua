--- What lies about: corpses, and items of five grades. An item with the tag "treasure" is found and sold by itself.

require("things.corpses")
require("things.treasure")
require("things.items")
require("things.supplies")
require("things.gear")
