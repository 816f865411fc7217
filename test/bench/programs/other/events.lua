-- An event bus with varargs, protected handlers and a deferred queue.
local Bus = {}
Bus.__index = Bus
function Bus.new()
  return setmetatable({ handlers = {}, queue = {}, failures = 0 }, Bus)
end
function Bus:on(name, handler)
  self.handlers[name] = self.handlers[name] or {}
  table.insert(self.handlers[name], handler)
  return function()
    for index, other in ipairs(self.handlers[name]) do
      if other == handler then return table.remove(self.handlers[name], index) end
    end
  end
end
function Bus:once(name, handler)
  local off
  off = self:on(name, function(...)
    off()
    return handler(...)
  end)
end
function Bus:emit(name, ...)
  for _, handler in ipairs({ table.unpack(self.handlers[name] or {}) }) do
    local ok, result = pcall(handler, ...)
    if not ok then
      self.failures = self.failures + 1
    elseif result == "stop" then
      break
    end
  end
end
function Bus:later(...)
  self.queue[#self.queue + 1] = table.pack(...)
end
function Bus:flush()
  while #self.queue > 0 do
    local event = table.remove(self.queue, 1)
    self:emit(table.unpack(event, 1, event.n))
  end
end
return function()
  local bus, actors, score = Bus.new(), {}, 0
  for i = 1, 20 do
    actors[i] = { id = i, hp = 30, shield = i % 7 == 0 }
  end
  bus:on("hit", function(_, target)
    return target.shield and "stop" or nil
  end)
  bus:on("hit", function(source, target, amount)
    target.hp = target.hp - amount
    if target.hp <= 0 then bus:later("death", target, source) end
  end)
  bus:on("hit", function(_, _, amount, ...)
    for i = 1, select("#", ...) do
      if select(i, ...) == "fire" then score = score + amount end
    end
  end)
  bus:on("death", function(victim)
    victim.hp = 30
    if victim.id % 5 == 0 then error("no corpse for " .. victim.id) end
  end)
  for turn = 1, 900 do
    bus:once("death", function(victim, killer)
      score = score + victim.id * killer.id
    end)
    for i, actor in ipairs(actors) do
      bus:emit("hit", actor, actors[(i * 3 + turn) % #actors + 1], i % 6 + 1, "melee", i % 3 == 0 and "fire" or nil)
      bus:emit("moved", actor, 1, 0)
    end
    bus:flush()
  end
  return score + bus.failures * 1000
end
