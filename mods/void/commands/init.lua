-- Commands that take effect at once. Those that set an object a task are in tasks/.

require("commands.viewing")
require("commands.objects")
require("commands.fleets")
require("commands.alliances")
