local function note(name)
  return function()
    state.heard:add(name)
  end
end

define.flag("SWIFT", { description = "It is quick.", modifies = { speed = { multiply = 2 } } })
define.status("bold", {
  name = "Bold",
  colour = "#ffc86e",
  modifies = { courage = { add = 2 } },
  on_start = note("on_start"),
  on_turn = note("on_turn"),
  on_end = note("on_end"),
})

define.action("swoop", {
  params = { target = { type = "handle" } },
  time = 1,
  wind_up = 2,
  check = function(_, params)
    if not params.target.valid then return "It is gone." end
  end,
  on_wind_up = note("on_wind_up"),
  on_interrupt = note("on_interrupt"),
  perform = note("perform"),
})

define.behaviour("peck", {
  think = function(self)
    local enemy = self:nearest({ enemy = true })
    return enemy and (self:distance_to(enemy) == 1 and act.attack(enemy) or act.move_towards(enemy))
  end,
  on_wake = note("on_wake"),
  on_hurt = note("on_hurt"),
  on_hit = note("on_hit"),
  on_kill = note("on_kill"),
  on_death = note("on_death"),
})
define.behaviour("shy", {
  params = { range = { type = "integer", default = 3 } },
  needs_flag = "SWIFT",
  needs_field = "tags",
  needs_value = "bird",
  needs_hurt = true,
  needs_in_sight = { enemy = true },
  one_in = 1,
  think = function(self, params)
    local enemy = self:nearest({ enemy = true, within = params.range })
    return enemy and act.move_away(enemy)
  end,
})
define.behaviour("dive", {
  think = function()
    return act.perform("swoop", { target = world.player })
  end,
})

define.corpse_effect("hearty", {
  params = { health = { type = "integer", default = 5 } },
  on_create = note("on_create"),
  on_carry = note("on_carry"),
  on_eat = function(_, eater, params)
    eater:heal(params.health)
  end,
  on_decay = note("on_decay"),
})
define.corpse("corpse", {
  name = "{name} corpse",
  glyph = "%",
  colour = "#a05050",
  corpse_effects = { "hearty" },
  decays_after = 20,
})

define.monster("reader", {
  name = "Reader",
  proper_name = true,
  glyph = "@",
  faction = 0,
  max_hp = 1000,
  melee_damage = 3,
  opens_doors = true,
  feels = 2,
  light = 5,
  flicker = 0.1,
  sees_invisible = true,
  frequency = 0,
})
define.monster("crow", {
  name = "Crow",
  plural = "Crows",
  description = "It pecks.",
  glyph = "c",
  colour = "#8080a0",
  icon = "bird",
  tile = "tiles/dot.png",
  underline = "#ffc86e",
  note = "an omen",
  tags = { "bird" },
  flags = {},
  level = 2,
  branches = { "year" },
  max_hp = 6,
  speed = 10,
  felt_glyph = "?",
  peaceful = false,
  starts_asleep = true,
  held = false,
  stationary = false,
  passes_walls = false,
  invisible = false,
  behaviours = { { "shy", range = 2 }, "peck" },
  corpse = "corpse",
  corpse_effects = { { "hearty", health = 1 } },
})
define.monster("hawk", { extends = "crow", name = "Hawk", behaviours = { "dive" }, frequency = 0 })

define.item("coin", { name = "coin", plural = "coins", glyph = "$", stacks = true, tags = { "money" } })
define.item("key", { name = "key", glyph = "-", unlocks = "brass", frequency = 0 })
define.item("chest", { name = "chest", glyph = "=", portable = false, frequency = 0 })
define.item("strongbox", { extends = "chest", lock = "brass" })
define.item("boots", { name = "boots", glyph = "[", modifies = { flags = { add = { "SWIFT" } } } })
define.item("salve", {
  name = "salve",
  glyph = "!",
  consumed = true,
  on_use = function(_, user)
    user:heal(10)
  end,
})

define.timer("toll", {
  run = function(data, owner)
    message(data.text .. (owner and " for " .. owner.name or ""), "#c8a0ff")
  end,
})
