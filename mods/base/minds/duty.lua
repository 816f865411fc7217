--- Monsters with a place to be. Both behaviours go to look at a noise, and then take up their duty again.
---@class base.duty
local duty = {}

local colours = require("rules.colours")

local QUIET = { colour = colours.quiet }
local DUTIES = { ["base:patrol"] = true, ["base:guard"] = true }
local SEARCH = { type = "integer", default = 3, min = 0, max = 100, doc = "The goes that it spends where a noise was." }

--- Whether a list of behaviours has `patrol` or `guard`.
---@param behaviours table[]
---@return boolean
function duty.is_among(behaviours)
  for _, entry in ipairs(behaviours) do
    if DUTIES[entry.id] then return true end
  end
  return false
end

--- Where a monster was first put on the level that it is on.
---@param monster Entity
---@return Cell
local function post_of(monster)
  local data = monster.data
  if not data.post or data.post_level ~= monster.location then
    data.post, data.post_level = { x = monster.x, y = monster.y }, monster.location
  end
  return data.post
end

-- By its first free go, a chase may have led it far away.
on("spawn", function(event)
  local monster = event.entity
  if monster.kind == "monster" and monster.location and duty.is_among(monster.behaviours) then post_of(monster) end
end)

--- Does `routine` until it ends or there is a noise, and then looks into each new noise in turn.
---@param self Entity
---@param params table
---@param memory table
---@param routine fun()
local function keep_watch(self, params, memory, routine)
  if not memory.heard then give_up_when(function()
    return memory.heard
  end, routine) end
  if memory.heard then self:narrate("{The} goes to look at the noise.", QUIET) end
  while memory.heard do
    local cell = memory.heard
    give_up_when(function()
      return memory.heard ~= cell
    end, function()
      walk_to(cell)
      for _ = 1, params.search do
        perform(act.wait())
      end
      memory.heard = nil
    end)
  end
end

define.behaviour("patrol", {
  params = {
    route = { type = "string", default = "patrol", doc = "The name of the anchors that it walks between." },
    pause = { type = "integer", default = 1, min = 0, max = 100, doc = "The goes that it waits at each." },
    search = SEARCH,
  },
  on_noise = function(self, _, memory, event)
    if not self.asleep then memory.heard = event.cell end
  end,
  script = function(self, params, memory)
    if not self.location then return end
    local post = post_of(self)
    local round = self.location:anchors(params.route, post)
    -- With no route, it walks between its post and places near it.
    if #round == 0 then round = { self.location:random_cell({ from = post, max_steps = 8 }) or post, post } end
    keep_watch(self, params, memory, function()
      for stop = memory.stop or 1, #round do
        memory.stop = stop
        walk_to(round[stop])
        for _ = 1, params.pause do
          perform(act.wait())
        end
      end
      memory.stop = nil
    end)
  end,
})

define.behaviour("guard", {
  params = {
    post = {
      type = "string",
      optional = true,
      doc = "It stands on the nearest anchor of this name, and not where it began.",
    },
    range = { type = "integer", default = 8, min = 0, max = 100, doc = "It ignores a noise further from its post." },
    search = SEARCH,
  },
  on_noise = function(self, params, memory, event)
    local post = memory.post or post_of(self)
    local steps = math.max(math.abs(event.cell.x - post.x), math.abs(event.cell.y - post.y))
    if steps <= params.range and not self.asleep then memory.heard = event.cell end
  end,
  script = function(self, params, memory)
    if not self.location then return end
    local first = post_of(self)
    memory.post = params.post and self.location:anchors(params.post, first)[1] or first
    keep_watch(self, params, memory, function()
      walk_to(memory.post)
      perform(act.wait())
    end)
  end,
})

return duty
