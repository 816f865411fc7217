-- Loot is rolled, stacked, filtered, sorted in several orders and listed.
local KINDS = {
  { name = "Potion", category = "consumable", weight = 0.5, value = 20, stacks = true, chance = 30 },
  { name = "Scroll", category = "consumable", weight = 0.25, value = 35, stacks = true, chance = 20 },
  { name = "Sword", category = "weapon", weight = 4, value = 120, damage = 7, chance = 15 },
  { name = "Bow", category = "weapon", weight = 2, value = 90, damage = 5, range = 8, chance = 10 },
  { name = "Mail", category = "armour", weight = 12, value = 200, defence = 4, chance = 15 },
  { name = "Ring", category = "jewel", weight = 0.125, value = 400, chance = 10 },
}
local PREFIXES = { "Rusty", "fine", "Elven", "cursed", "Ancient", "glowing", "Dwarven" }
local function copy(source)
  local result = {}
  for key, value in pairs(source) do
    result[key] = value
  end
  return result
end
local function filter(list, keep)
  local result = {}
  for _, item in ipairs(list) do
    if keep(item) then table.insert(result, item) end
  end
  return result
end
local function by(...)
  local keys = { ... }
  return function(a, b)
    for _, key in ipairs(keys) do
      if a[key] ~= b[key] then return a[key] < b[key] end
    end
    return a.id < b.id
  end
end
local ORDERS = {
  by("category", "name"),
  by("weight", "value"),
  function(a, b)
    local left, right = a.value / a.weight, b.value / b.weight
    if left ~= right then return left > right end
    return a.id < b.id
  end,
  function(a, b)
    if a.name:lower() ~= b.name:lower() then return a.name:lower() < b.name:lower() end
    return a.id < b.id
  end,
}
return function()
  local seed, bag, stacks, sum = 5, {}, {}, 0
  local function roll(sides)
    seed = (seed * 1103 + 12345) % 1048573
    return seed % sides + 1
  end
  for id = 1, 3200 do
    local left, item = roll(100), nil
    for _, kind in ipairs(KINDS) do
      left = left - kind.chance
      if left <= 0 then
        item = copy(kind)
        break
      end
    end
    item.id, item.count, item.value = id, 1, item.value + roll(50)
    item.name = PREFIXES[roll(#PREFIXES)] .. " " .. item.name
    if stacks[item.name] then
      stacks[item.name].count = stacks[item.name].count + 1
    else
      table.insert(bag, item)
      if item.stacks then stacks[item.name] = item end
    end
  end
  for _, order in ipairs(ORDERS) do
    local shown = filter(bag, function(item)
      return not item.name:find("^cursed")
    end)
    table.sort(shown, order)
    for place, item in ipairs(shown) do
      sum = (sum + place * item.id) % 1000003
      if place <= 26 then
        sum = sum + #("%c) %-20s x%d %5.3f"):format(96 + place, item.name, item.count, item.weight)
      end
    end
  end
  return sum
end
