-- A boss with three phases, and a blow that it announces. Find it on the fourth level of the Fortress.

local offspring = require("base:rules.offspring")

-- A dangerous mark shows on the map, and travel and the bot keep off it.
define.mark("doom", { name = "a falling shadow", colour = "#e04030", dangerous = true })

-- An action with a wind-up lands some turns later. The wait is saved with the game, and can be interrupted.
define.action("slam", {
  wind_up = 3,
  params = { target = { type = "handle" } },
  on_wind_up = function(boss, params)
    boss:narrate("{The} raises his maul over {other}!", { other = params.target, colour = "#ff9a50" })
    for _, cell in ipairs(boss.location:cells_near(params.target, 1)) do
      boss.location:mark(cell, "doom", { owner = boss }) -- A mark goes when its owner does.
    end
  end,
  on_interrupt = function(boss)
    boss:narrate("{The} staggers, and the maul swings wide.")
    boss.location:unmark("doom", { owner = boss })
  end,
  perform = function(boss)
    local level = boss.location
    for _, cell in ipairs(level:marked("doom", { owner = boss })) do
      local victim = level:entities_at(cell, { kind = "monster" })[1]
      if victim and victim ~= boss then victim:damage(20, { source = boss }) end
    end
    level:unmark("doom", { owner = boss })
  end,
})

-- Each phase is a status, which changes fields for as long as it lasts.
define.status("angry", { name = "Angry", modifies = { armour = { add = 20 } } })
define.status("frantic", { name = "Frantic", modifies = { speed = { multiply = 2 } } })

--- A timer: it ends with its owner, and returns the turns until it runs again.
---@param boss Entity
---@return integer?
local function muster(_, boss)
  offspring.spawn(boss, "base:goblin")
  if offspring.can_spawn(boss) then return 8 end
end

-- Older saves have that timer pending under this name.
define.timer("muster", { run = muster })

--- Slams whoever comes near, until his health is below a share of the whole.
---@param boss Entity
---@param share number
local function fight_down_to(boss, share)
  while boss.hp >= boss.max_hp * share do
    local enemy = boss:nearest({ enemy = true, within = 3 })
    perform(enemy and act.perform("slam", { target = enemy })) -- With no action, the next behaviour decides.
  end
end

-- A script waits at each `perform`, and goes on from there at his next go.
define.behaviour("phases", {
  script = function(self)
    fight_down_to(self, 2 / 3)

    -- An edit starts a script again, and he must not call his guards twice.
    if not self:has_status("angry") then
      self:narrate("{The} bellows for his guards!")
      self:add_status("angry")
      self:after(1, muster)
    end
    fight_down_to(self, 1 / 3)

    self:add_status("frantic")
    fight_down_to(self, 0)
  end,
  -- A script runs only on his go, so what must happen at once is a hook.
  on_hurt = function(self, _, _, event)
    if event.amount >= 10 then self:interrupt() end
  end,
})

define.monster("tyrant", {
  name = "Tyrant",
  description = "He likes you to see it coming.",
  glyph = "T",
  colour = "#ff7a60",
  level = 5,
  max_hp = 90,
  unique = true,
  ecology = "base:fortress",
  branches = { "base:fortress" },
  frequency = 5,
  flags = { "GENDER_MALE", "DROP_CORPSE", "DROP_ITEMS_EPIC" },
  behaviours = { insert = { "phases" }, before = "base:melee" },
})
