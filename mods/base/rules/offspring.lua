local marking = require("rules.marking")

--- Monsters that others bring into play: bred, summoned, split off, left behind or risen. All that come of one
--- original, by whatever mix of those ways, are its line. A line is limited in depth and in number, so it ends.
---@class base.offspring
local offspring = {}

--- Those of this generation bring no more.
local LAST = 3
--- The most that one line brings in all.
local MOST = 20

--- How far a monster is from the original of its line. Later generations yield no experience and no loot.
---@param entity Entity A monster, or its corpse.
---@return integer # 0 for one that nothing brought.
function offspring.generation(entity)
  return entity.data.generation or 0
end

--- One table that the whole line shares. A player is no monster to farm, so each that a player brings starts a line.
---@param member Entity
---@return { brought: integer, forms: table<string, boolean> }
local function line_of(member)
  local line = member.data.line or { brought = 0, forms = {} }
  if not member.is_player then member.data.line = line end
  return line
end

---@param parent Entity
---@param generation integer
---@return boolean
local function goes_on(parent, generation)
  local line = parent.data.line
  -- A new form is the same monster still, and there are only so many forms.
  if generation == offspring.generation(parent) then return true end
  return generation <= LAST and (not line or line.brought < MOST)
end

---@param parent Entity
---@param generation integer
---@param what string|Definition
---@param values? table
---@param place? Entity|Cell
---@return Entity?
local function bring(parent, generation, what, values, place)
  local level = goes_on(parent, generation) and parent.location
  local child = level and level:spawn(what, place or parent, values)
  if not child then return end
  local line = line_of(parent)
  line.brought = line.brought + 1
  child.data.line, child.data.generation = line, generation
  child.asleep = values ~= nil and values.asleep == true
  marking.mark(child)
  return child
end

--- Whether `spawn` would bring anything, given room.
---@param parent Entity A monster, or a corpse.
---@return boolean
function offspring.can_spawn(parent)
  return goes_on(parent, offspring.generation(parent) + 1)
end

--- Spawns a waking monster of its parent's line.
---@param parent Entity A monster, or a corpse.
---@param what string|Definition A monster's definition, or its full id.
---@param values? table Fields that differ from the definition's, as for `level:spawn`.
---@param place? Entity|Cell By default, beside the parent.
---@return Entity? # Nothing if the line has ended or there is no room.
function offspring.spawn(parent, what, values, place)
  return bring(parent, offspring.generation(parent) + 1, what, values, place)
end

--- A form that is new to the line is the same monster still, so the last phase of a boss keeps its reward.
---@param parent Entity
---@param form string
---@return integer
local function generation_as(parent, form)
  local line, id = parent.data.line, defs.get("monster", form).id
  local is_repeat = id == parent.def.id or line and line.forms[id]
  return offspring.generation(parent) + (is_repeat and 1 or 0)
end

--- Whether `become` would bring anything, given room.
---@param parent Entity The present form.
---@param form string The full id of a monster.
---@return boolean
function offspring.can_become(parent, form)
  return goes_on(parent, generation_as(parent, form))
end

--- Spawns the next form of a monster that is dying or has just been removed, on its side.
---@param parent Entity The present form.
---@param form string The full id of a monster.
---@return Entity? # Nothing if the line has ended or there is no room.
function offspring.become(parent, form)
  local child = bring(parent, generation_as(parent, form), form, { faction = parent.faction })
  if not child then return end
  local forms = child.data.line.forms
  forms[parent.def.id], forms[child.def.id] = true, true
  return child
end

return offspring
