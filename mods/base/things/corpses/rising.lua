-- Corpse effects that bring monsters. They go through `offspring`, so two monsters that raise each other soon stop.

local colours = require("rules.colours")
local offspring = require("rules.offspring")

---@param default? string
---@param doc string
---@return table
local function monster(default, doc)
  return { type = "id", kind = "monster", default = default, optional = not default or nil, doc = doc }
end

local COUNT = { type = "integer", default = 2, min = 1, max = 8, doc = "How many." }

--- False if none came.
---@param corpse Entity
---@param what string|Definition|nil
---@param count integer
---@param told string
---@param values? table
---@return boolean
local function bring(corpse, what, count, told, values)
  local came = false
  for _ = 1, what and count or 0 do
    local child = offspring.spawn(corpse, what --[[@as string]], values)
    if child then
      child:narrate(told, { other = corpse, colour = colours.notable })
      came = true
    end
  end
  return came
end

define.corpse_effect("restless", {
  params = { becomes = monster("skeleton", "What gets up when it has rotted.") },
  on_decay = function(corpse, params)
    bring(corpse, params.becomes, 1, "{A} shakes off the last of its flesh.")
  end,
})

define.corpse_effect("infested", {
  params = { with = monster("giant_rat", "What crawls out when it has rotted."), count = COUNT },
  on_decay = function(corpse, params)
    bring(corpse, params.with, params.count, "{A} crawls out of {other}.")
  end,
})

define.corpse_effect("split", {
  params = { into = monster(nil, "What it falls apart into. By default, weaker ones of its own kind."), count = COUNT },
  on_create = function(corpse, params)
    local was = corpse.was
    local weaker = was
      and not params.into
      and { max_hp = math.max(1, was.max_hp // (3 + 3 * offspring.generation(corpse))) }
    if bring(corpse, params.into or was, params.count, "{A} splits from {other}.", weaker or nil) then
      corpse:remove()
    end
  end,
})

-- Eating the corpse first keeps it down, as a timer ends with its owner.
define.corpse_effect("raise", {
  params = {
    becomes = monster(nil, "What gets up. By default, what it was."),
    turns = { type = "integer", default = 8, min = 1, max = 1000, doc = "How long it lies first." },
  },
  on_create = function(corpse, params)
    corpse:narrate("{The} is still twitching.", { colour = colours.quiet })
    corpse:after(params.turns, "rise", { becomes = params.becomes or corpse.was })
  end,
})

define.timer("rise", {
  run = function(data, corpse)
    if corpse and bring(corpse, data.becomes, 1, "{A} rises from {other}!") then corpse:remove() end
  end,
})
