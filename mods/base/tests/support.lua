-- Shared by the other files here. In their drawings, a row with no walls is a corridor.

local support = {}

--- A legend's entry for a monster with no flags and nothing special, but for these values.
---@param values? table
---@return table
function support.plain(values)
  local entry = { "goblin", flags = {}, max_hp = 50, armour = 0, idle_actions = {}, speech = {} }
  for key, value in pairs(values or {}) do
    entry[key] = value
  end
  return entry
end

--- The same, with these flags.
---@param ... string
---@return table
function support.with(...)
  return support.plain({ flags = { ... } })
end

--- A scenario whose player wears nothing, and has health to spare unless the legend says otherwise.
---@param drawing string
---@param legend? table
---@param seed? string
---@return Scene
function support.stage(drawing, legend, seed)
  legend = legend or {}
  legend["@"] = legend["@"] or { max_hp = 1000 }
  local scene = scenario(drawing, legend, { seed = seed })
  for _, item in ipairs(scene.player:contents()) do
    item:remove()
  end
  return scene
end

--- Waits until something holds, for at most this many turns. False if it never did.
---@param scene Scene
---@param turns integer
---@param holds fun(): any
---@return boolean
function support.soon(scene, turns, holds)
  for _ = 1, turns do
    scene:wait(1)
    if holds() then return true end
  end
  return false
end

--- The health that a dummy loses to one sure blow of 10, between two plain monsters with these values.
---@param attacker table
---@param target? table
---@return integer
function support.harm(attacker, target)
  attacker.accuracy = attacker.accuracy or 100
  local scene = support.stage("ad#@", { a = support.plain(attacker), d = support.plain(target) })
  local dummy = scene:get("d")
  require("combat").strike(scene:get("a"), dummy, { dice = 10, effect = attacker.melee_effect })
  return dummy.max_hp - dummy.hp
end

return support
