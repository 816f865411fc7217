local colours = require("rules.colours")
local combat = require("combat")
local company = require("rules.company")
local offspring = require("rules.offspring")
local pronouns = require("rules.pronouns")
local teleport = require("rules.teleport")

local parties = { caster = { type = "handle" }, target = { type = "handle" } }

declare.kind("spell", {
  doc = "Magic, for monsters and players alike. The action `cast` casts one.",
  example = 'define.spell("JEER", { cast = function(caster) caster:narrate("{The} {jeers|jeer}.") end })',
  fields = {
    name = { type = "string", default = "a spell", doc = "What the player calls it." },
    description = { type = "string", default = "", doc = "What it does, for a player." },
    cost = { type = "integer", default = 3, min = 0, doc = "The mana that it takes from a player." },
    aimed = { type = "boolean", default = false, doc = "It needs a target that the caster sees." },
    useful = {
      type = "function",
      optional = true,
      params = parties,
      returns = { type = "boolean", optional = true },
      doc = "Whether a monster facing this enemy should cast it now. By default, always.",
    },
    cast = { type = "function", params = parties, doc = "Casts it. If no target was given, that is the caster." },
  },
})

define.action("cast", {
  params = { spell = { type = "id", kind = "spell" }, target = { type = "handle", optional = true } },
  check = function(caster, params)
    local seen = params.target and caster:can_see(params.target)
    if defs.get("spell", params.spell).aimed and not seen then return "That spell needs a target in sight." end
  end,
  perform = function(caster, params)
    caster:play_sound("spell")
    defs.get("spell", params.spell).cast(caster, params.target or caster)
  end,
})

---@param caster Entity
---@return integer
local function power(caster)
  return math.max(1, caster.level + caster.spell_power)
end

---@param caster Entity
---@param text string
---@param other? Entity
local function tell(caster, text, other)
  caster:narrate(text, { other = other, colour = colours.magic })
end

--- A bolt never misses.
---@param id string
---@param name string
---@param look { id?: string, noun: string, colour: string }
---@param sides integer It rolls one such die, and one more for every three of power.
local function bolt(id, name, look, sides)
  define.spell(id, {
    name = name,
    cost = (sides - 1) // 2,
    description = "A bolt of " .. look.noun .. " that never misses.",
    aimed = true,
    useful = combat.has_clear_shot,
    cast = function(caster, target)
      caster:show_missile(target, "*", look.colour)
      tell(caster, "{The} {hurls|hurl} a bolt of " .. look.noun .. " at {other}.", target)
      combat.hurt(target, (1 + power(caster) // 3) .. "d" .. sides .. "+1", { source = caster, element = look.id })
    end,
  })
end

bolt("MAGIC_MISSILE", "Magic Missile", { noun = "force", colour = colours.magic }, 5)

for _, element in ipairs(require("rules.elements")) do
  local id, name = element.id:upper(), element.id:gsub("^%l", string.upper)
  bolt(id .. "_BOLT", name .. " Bolt", element, 7)

  define.spell(id .. "_BREATH", {
    name = name .. " Breath",
    cost = 8,
    description = "A blast of " .. element.noun .. " over the target and all beside it. It weakens with its caster.",
    aimed = true,
    useful = function(caster, enemy)
      return caster:distance_to(enemy) <= 5
    end,
    cast = function(caster, target)
      local dice = math.ceil((1 + power(caster) / 3) * (1 + caster.hp / caster.max_hp) / 2) .. "d6"
      tell(caster, "{The} {breathes|breathe} " .. element.noun .. " at {other}!", target)
      for _, cell in ipairs(caster.location:cells_near(target, 1)) do
        local victim = caster.location:entities_at(cell, { kind = "monster" })[1]
        caster:show_missile(cell, "*", element.colour)
        if victim and victim ~= caster then combat.hurt(victim, dice, { source = caster, element = element.id }) end
      end
    end,
  })
end

--- A spell that gives its target a status.
---@param id string
---@param spell { name: string, description: string, status: string, turns: integer, told: string }
local function hex(id, spell)
  define.spell(id, {
    name = spell.name,
    description = spell.description,
    aimed = true,
    useful = function(_, enemy)
      return not enemy:has_status(spell.status)
    end,
    cast = function(caster, target)
      tell(caster, spell.told, target)
      if not combat.afflict(target, spell.status, spell.turns) then tell(target, "{The} {shakes|shake} it off.") end
    end,
  })
end

hex("HOLD", {
  name = "Hold",
  description = "The target loses its next turns.",
  status = "base:held",
  turns = 3,
  told = "{The} {binds|bind} {other} with a word.",
})
hex("SLOW", {
  name = "Slow",
  description = "The target slows for a while.",
  status = "base:slowed",
  turns = 8,
  told = "{The} {thickens|thicken} the air round {other}.",
})
hex("SCARE", {
  name = "Scare",
  description = "The target takes fright.",
  status = "base:afraid",
  turns = 8,
  told = "{The} {shows|show} {other} something dreadful.",
})

define.spell("HEAL", {
  name = "Heal",
  cost = 6,
  description = "Gives the caster back a quarter of its health.",
  -- A monster rests between two, or it could outheal any attacker.
  useful = function(caster)
    return caster.hp < caster.max_hp / 2 and world.turn >= (caster.data.heals_at or 0)
  end,
  cast = function(caster)
    caster.data.heals_at = world.turn + 10
    caster:heal(caster.max_hp / 4)
    tell(caster, "{The} {mutters|mutter}, and some of " .. pronouns.of(caster).their .. " wounds close.")
  end,
})

define.spell("HASTE", {
  name = "Haste",
  cost = 7,
  description = "The caster moves twice as fast for a while.",
  useful = function(caster)
    return not caster:has_status("hasted")
  end,
  cast = function(caster)
    caster:add_status("hasted", 6)
    tell(caster, "{The} {quickens|quicken}.")
  end,
})

define.spell("TELEPORT", {
  name = "Teleport",
  description = "Takes the caster far away.",
  useful = function(caster)
    return caster.hp < caster.max_hp / 4
  end,
  cast = teleport.far,
})

define.spell("BLINK", {
  name = "Blink",
  description = "Takes the caster a few steps away.",
  useful = function(caster, enemy)
    return caster:distance_to(enemy) == 1
  end,
  cast = teleport.blink,
})

define.spell("SUMMON", {
  name = "Summon",
  description = "Calls an escort to the caster's side.",
  useful = function(caster)
    return (caster.data.summoned or 0) < 3 and offspring.generation(caster) == 0 and offspring.can_spawn(caster)
  end,
  cast = function(caster)
    caster.data.summoned = (caster.data.summoned or 0) + 1
    local kind = company.escort_for(caster)
    local called = kind and offspring.spawn(caster, kind, { faction = caster.faction })
    tell(
      caster,
      called and "{The} {summons|summon} " .. called:a_name() .. "!" or "{The} {calls|call}, and nothing comes."
    )
  end,
})
