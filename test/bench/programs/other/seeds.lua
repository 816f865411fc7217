-- Each area's name is hashed with FNV-1a to seed SplitMix64, which rolls its dice and shuffles its deck.
local function hash(text)
  local value = 0xcbf29ce484222325
  for i = 1, #text do
    value = (value ~ text:byte(i)) * 0x100000001b3
  end
  return value
end
local Random = {}
Random.__index = Random
function Random.new(seed)
  return setmetatable({ state = seed }, Random)
end
function Random:next()
  self.state = self.state + 0x9e3779b97f4a7c15
  local z = self.state
  z = (z ~ (z >> 30)) * 0xbf58476d1ce4e5b9
  z = (z ~ (z >> 27)) * 0x94d049bb133111eb
  return z ~ (z >> 31)
end
function Random:range(low, high)
  return low + (self:next() >> 1) % (high - low + 1)
end
function Random:chance(share)
  return (self:next() >> 11) / 2 ^ 53 < share
end
function Random:roll(dice)
  local count, sides, bonus = dice:match("^(%d+)d(%d+)([+-]?%d*)$")
  local total = tonumber(bonus) or 0
  for _ = 1, tonumber(count) do
    total = total + self:range(1, tonumber(sides))
  end
  return total
end
function Random:shuffle(list)
  for i = #list, 2, -1 do
    local j = self:range(1, i)
    list[i], list[j] = list[j], list[i]
  end
end
local DICE = { "3d6", "1d20+4", "2d8-1", "4d4" }
return function()
  local sum = 0
  for area = 1, 1500 do
    local random, deck = Random.new(hash("overworld/" .. area // 20 .. "/" .. area % 20)), {}
    for card = 1, 30 do
      deck[card] = card
    end
    random:shuffle(deck)
    for draw = 1, 8 do
      if random:chance(0.6) then sum = (sum + deck[draw] * random:roll(DICE[draw % #DICE + 1])) % 1000003 end
    end
  end
  return sum
end
