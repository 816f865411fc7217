-- An object's orders are offered in this order.

require("tasks.claiming")
require("tasks.building")
require("tasks.research")
require("tasks.mining")
require("tasks.fighting")
require("tasks.scanning")
require("tasks.moving")
require("tasks.working")
require("tasks.transfer")
