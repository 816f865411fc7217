--- Bodies that divide, burn, bristle, grow or will not stay dead.

local offspring = require("rules.offspring")

local BECOMES = { type = "id", kind = "monster", doc = "What takes its place." }

--- What statuses lend a monster: the health that they add, and those that multiply it.
---@param monster Entity
---@return number added
---@return table[] multipliers
local function borrowed_health(monster)
  local added, multipliers, usual = 0, {}, monster.def.max_hp
  for _, status in ipairs(monster:statuses()) do
    local change = status.def.modifies and status.def.modifies.max_hp or {}
    if (change.multiply or 1) > 1 then
      table.insert(multipliers, status)
    else
      added = added + math.max(0, (change.set or usual) - usual + (change.add or 0))
    end
  end
  return added, multipliers
end

--- The halves share its health. What a status adds stays with the first, and one that multiplies is on both, so that
--- neither keeps borrowed health when the status ends.
---@param monster Entity
local function split(monster)
  local added, multipliers = borrowed_health(monster)
  local half = math.min(monster.hp // 2, math.floor(monster.hp - added - 1))
  local other = half > 0 and offspring.spawn(monster, monster.def, { faction = monster.faction })
  if not other then return end
  for _, status in ipairs(multipliers) do
    other:add_status(status.def.id, status.turns)
  end
  local kept = monster.hp - half
  -- It is lowered from what it reads, so that a status which sets it outright keeps its share.
  monster.max_hp = math.min(kept, monster.max_hp)
  other.max_hp = half
  monster.hp, other.hp = math.min(kept, monster.max_hp), math.min(half, other.max_hp)
  monster:narrate("{The} splits in two!")
end

define.timer("split", {
  run = function(data, monster)
    if monster and monster.hp >= data.least then split(monster) end
  end,
})

-- A cut parts it when the turn ends.
define.behaviour("split", {
  params = { least = { type = "integer", default = 6, min = 2, doc = "The least health at which it still splits." } },
  on_hurt = function(self, params, _, event)
    if event.source and not event.element then self:after(1, "split", { least = params.least }) end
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
    local remnant = not self.data.reborn and offspring.become(self, params.becomes)
    if remnant then
      event.corpse = nil
      self:narrate("{The} {leaves|leave} something behind: " .. remnant:a_name() .. ".")
    end
  end,
})

define.behaviour("hatch", {
  params = { becomes = BECOMES, turns = { type = "integer", default = 6, min = 1, doc = "How long it takes." } },
  script = function(_, params)
    local due = world.turn + params.turns
    while world.turn < due do
      perform(act.wait())
    end
    repeat
      local has_hatched = perform(act.perform("hatch", { becomes = params.becomes }))
    until has_hatched
  end,
})

define.action("hatch", {
  params = { becomes = BECOMES },
  check = function(shell, params)
    if not offspring.can_become(shell, params.becomes) then return "Nothing stirs in it." end
  end,
  perform = function(shell, params)
    -- The shell must go first, to free its cell, and would take along what it holds.
    local belongings = shell:contents()
    for _, thing in ipairs(belongings) do
      thing:move_to(shell)
    end
    shell:remove()
    local born = offspring.become(shell, params.becomes)
    if not born then return end
    born.data.reborn = true
    for _, thing in ipairs(belongings) do
      born:give(thing)
    end
    born:narrate("{The} rises again!", { colour = "#ff9a50" })
  end,
})
