-- The loops of the layout "cyclic". Each arc lists what lies along it, from the start to where the two meet.

-- A short way with a guard, or a long way round.
define.cycle_pattern("two_ways", { short = { "guard" }, long = { "treasure" }, weight = 0.7 })
-- The lock is in sight of the start, and the key is at the end of a side way that later opens into a short cut.
define.cycle_pattern("lock_and_key", { short = { "lock" }, long = { "guard", "key", "shortcut" }, weight = 1.5 })
-- The long way ends at a lock. The key is further on, beside a drop back to the start.
define.cycle_pattern("key_loop", { short = { "one_way_back", "key" }, long = { "guard" }, beyond = { "lock" } })
define.cycle_pattern("two_keys", {
  short = { { key = "outer", place = { random = "monster" } } },
  long = { { key = "inner" } },
  beyond = { { lock = "outer" }, { lock = "inner" } },
})
-- A drop commits the player, who gets home through a door that was barred from outside.
define.cycle_pattern("plunge", { short = { "shortcut" }, long = { "one_way", "guard" } })
define.cycle_pattern("back_door", { short = { "shortcut" }, long = { "guard", "treasure" }, weight = 0.7 })
define.cycle_pattern("secret_way", { short = { "hidden", "treasure", "hidden" }, long = { "guard" }, weight = 0.7 })
