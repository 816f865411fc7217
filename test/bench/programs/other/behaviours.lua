-- A behaviour tree built from a small class library, ticked for a crowd.
local function class(parent)
  local result = { super = parent }
  result.__index = result
  return setmetatable(result, {
    __index = parent,
    __call = function(self, ...)
      local object = setmetatable({}, self)
      object:init(...)
      return object
    end,
  })
end
local Node = class()
function Node:init()
  self.runs = 0
end
function Node:tick(actor, board)
  self.runs = self.runs + 1
  return self:run(actor, board)
end
local Composite = class(Node)
function Composite:init(...)
  Composite.super.init(self)
  self.children = { ... }
end
local Sequence, Selector, Invert = class(Composite), class(Composite), class(Composite)
function Sequence:run(actor, board)
  for _, child in ipairs(self.children) do
    local status = child:tick(actor, board)
    if status ~= "success" then return status end
  end
  return "success"
end
function Selector:run(actor, board)
  for _, child in ipairs(self.children) do
    local status = child:tick(actor, board)
    if status ~= "failure" then return status end
  end
  return "failure"
end
function Invert:run(actor, board)
  return self.children[1]:tick(actor, board) == "success" and "failure" or "success"
end
local Leaf = class(Node)
function Leaf:init(fn)
  Leaf.super.init(self)
  self.fn = fn
end
local Condition, Action = class(Leaf), class(Leaf)
function Condition:run(actor, board)
  return self.fn(actor, board) and "success" or "failure"
end
function Action:run(actor, board)
  return self.fn(actor, board) or "success"
end
local function sign(n)
  return n > 0 and 1 or n < 0 and -1 or 0
end
local function near(range)
  return Condition(function(actor, board)
    return math.abs(actor.x - board.player.x) + math.abs(actor.y - board.player.y) <= range
  end)
end
local function step(direction)
  return Action(function(actor, board)
    actor.x = actor.x + sign(board.player.x - actor.x) * direction
    actor.y = actor.y + sign(board.player.y - actor.y) * direction
    return "running"
  end)
end
local function brain()
  local hurt = Condition(function(actor)
    return actor.hp < actor.max_hp * 0.3
  end)
  local rest = Action(function(actor)
    actor.hp = math.min(actor.max_hp, actor.hp + 2)
  end)
  local attack = Action(function(actor, board)
    board.damage, actor.hp = board.damage + (actor.power or 1), actor.hp - 3
  end)
  local wander = Action(function(actor, board)
    actor.goal = actor.goal or { x = (actor.x * 7 + board.turn) % 40 }
    actor.x = actor.x + sign(actor.goal.x - actor.x)
    if actor.x == actor.goal.x then actor.goal = nil end
  end)
  return Selector(
    Sequence(hurt, Selector(Sequence(Invert(near(5)), rest), step(-1))),
    Sequence(near(1), attack),
    Sequence(near(10), step(1)),
    wander
  )
end
return function()
  local board, actors = { player = { x = 0, y = 0 }, damage = 0 }, {}
  for i = 1, 60 do
    actors[i] = { x = i * 7 % 40, y = i * 11 % 30, hp = 20, max_hp = 20, brain = brain() }
    if i % 3 == 0 then actors[i].power = 4 end
  end
  for turn = 1, 180 do
    board.turn, board.player.x, board.player.y = turn, turn // 3, turn // 4
    for _, actor in ipairs(actors) do
      actor.brain:tick(actor, board)
    end
  end
  local sum = board.damage
  for i, actor in ipairs(actors) do
    sum = sum + i * (actor.hp + actor.x) + actor.brain.children[4].runs
  end
  return sum
end
