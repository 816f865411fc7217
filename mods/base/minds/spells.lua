local combat = require("combat")

local MAGIC = "#c8a0ff"
local ENEMY = { enemy = true }

define.spell("MAGIC_MISSILE", {
  cast = function(caster, enemy)
    if combat.has_clear_shot(caster, enemy) then
      caster:show_missile(enemy, "*", MAGIC)
      caster:narrate("{The} hurls a dart of force at {other}.", { other = enemy, colour = MAGIC })
      enemy:damage(math.random(4) + caster.level // 2, { source = caster })
      return true
    end
  end,
})

define.spell("HEAL", {
  cast = function(caster)
    if caster.hp * 2 < caster.max_hp then
      caster:heal(caster.max_hp / 5)
      caster:narrate("{The} mutters, and some of its wounds close.", { colour = MAGIC })
      return true
    end
  end,
})

define.spell("HOLD", {
  cast = function(caster, enemy)
    -- A victim gets some turns of its own between two holds.
    if world.turn >= (enemy.data.free_until or 0) then
      enemy.data.free_until = world.turn + 12
      enemy:add_status("held", 2)
      caster:narrate("{The} binds {other} with a word.", { other = enemy, colour = MAGIC })
      return true
    end
  end,
})

define.spell("TELEPORT", {
  cast = function(caster)
    local cell = caster.hp * 4 < caster.max_hp and caster.location:random_cell()
    if cell then
      caster:narrate("{The} vanishes.", { colour = MAGIC })
      return caster:move_to(cell)
    end
  end,
})

define.action("cast", {
  params = { enemy = { type = "handle" } },
  perform = function(caster, params)
    for _, id in ipairs(world.rng:shuffle(caster.spells)) do
      if defs.get("spell", id).cast(caster, params.enemy) then return end
    end
  end,
})

define.behaviour("cast", {
  needs_field = "spells",
  params = { chance = { type = "number", default = 0.3, min = 0, max = 1, doc = "How often it casts when it could." } },
  think = function(self, params)
    local enemy = math.random() < params.chance and self:nearest(ENEMY)
    if enemy then return act.perform("cast", { enemy = enemy }) end
  end,
})
