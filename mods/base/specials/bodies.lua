--- Bodies that divide, burn, bristle, grow or will not stay dead.

local BECOMES = { type = "id", kind = "monster", doc = "What takes its place." }

-- The halves share its health, so the splitting ends.
define.behaviour("split", {
  params = { least = { type = "integer", default = 6, min = 2, doc = "The least health at which it still splits." } },
  on_hurt = function(self, params, _, event)
    if self.dead or event.element or not event.source or self.hp < params.least then return end
    local half = self.hp // 2
    if
      self.location:spawn(self.def, self, { max_hp = half, asleep = false, experience = 0, faction = self.faction })
    then
      self.max_hp = self.hp - half
      self.hp = self.max_hp
      self:narrate("{The} splits in two!")
    end
  end,
})

define.behaviour("bristle", {
  params = {
    dice = { type = "dice", default = "1d3", doc = "What it costs to hurt it from the next cell." },
    element = { type = "string", optional = true, doc = "The element of that damage." },
    verb = { type = "string", default = "pricked", doc = "What happens to the attacker." },
  },
  on_hurt = function(self, params, _, event)
    local attacker = event.source
    if not attacker or not attacker.valid or self:distance_to(attacker) ~= 1 then return end
    attacker:narrate("{The} {is|are} " .. params.verb .. " by {other}.", { other = self })
    -- With no source, two that bristle cannot answer each other for ever.
    attacker:damage(world.rng:roll(params.dice), { element = params.element, cause = self:a_name() })
  end,
})

define.layer("embers", {
  name = "burning ground",
  colour = "#ff6a20",
  glyph = "^",
  decay = 0.3,
  floor = 0.15,
  on_turn = function(entity)
    entity:damage(4, { element = "fire", cause = "burning ground" })
  end,
})

define.behaviour("kindle", {
  think = function(self)
    self.location:set_layer(self, "embers", 1)
  end,
})

define.action("gorge", {
  params = { corpse = { type = "handle" } },
  perform = function(eater, params)
    eater:narrate("{The} bolts down {other}, and swells.", { other = params.corpse })
    params.corpse:remove()
    eater.max_hp = math.min(eater.max_hp + eater.def.max_hp // 4, eater.def.max_hp * 2)
    eater:heal(eater.max_hp / 2)
  end,
})

define.behaviour("scavenge", {
  think = function(self)
    local corpse = self:nearest({ kind = "corpse", within = 4 })
    if not corpse then return end
    return self:distance_to(corpse) <= 1 and act.perform("gorge", { corpse = corpse }) or act.move_towards(corpse)
  end,
})

-- One that has hatched stays dead, so that nobody has to kill it for ever.
define.behaviour("remnant", {
  params = { becomes = BECOMES },
  on_death = function(self, params, _, event)
    local remnant = not self.data.reborn
      and self.location:spawn(params.becomes, self, { asleep = false, faction = self.faction })
    if remnant then
      event.corpse = nil
      self:narrate("{The} {leaves|leave} something behind: " .. remnant:a_name() .. ".")
    end
  end,
})

define.behaviour("hatch", {
  params = { becomes = BECOMES, turns = { type = "integer", default = 6, min = 1, doc = "How long it takes." } },
  think = function(self, params, memory)
    memory.due = memory.due or world.turn + params.turns
    if world.turn < memory.due then return act.wait() end
    return act.perform("hatch", { becomes = params.becomes })
  end,
})

define.action("hatch", {
  params = { becomes = BECOMES },
  perform = function(shell, params)
    local level, cell, faction = shell.location, { x = shell.x, y = shell.y }, shell.faction
    shell:remove()
    local born = level:spawn(params.becomes, cell, { asleep = false, faction = faction })
    if born then
      born.data.reborn = true
      born:narrate("{The} rises again!", { colour = "#ff9a50" })
    end
  end,
})
