/**
 * Takes every path of `execute.ts`, with every kind of value. V8 compiles only the paths that it has seen run, and
 * meeting another costs a tenth of a second at a fraction of the speed. A game would meet about ten.
 */
export const WARM_UP = `
local up, outer = 0, { 1 }
local function none() end
local function same(a) up = a return a end
local function pair(a, b) return a, b end
local function rest(...) return ... end
return function() for _, x in ipairs({ 7, -7, 0x7fffffff, -0x80000000, 2.5, 1 << 40 }) do
  for _, y in ipairs({ 3, 40, -0x7fffffff, 0x7fffffff, 0.5 }) do
    local n = x + y, x - y, x * y, x / y, x % y, x // y, x < y, x <= y, x == y, not x, x and y, x or y, 1 + x
    if x ~= 2.5 and y ~= 0.5 then n = x & y, x | y, x ~ y, x << y, x >> y end
  end
  local record, list, text = { x = x, y = false }, { 1.5, "a", outer[1] }, "" .. x
  record.x, list[x], list[#list] = x, 0, x
  record.x, record.y, record.z, list[1] = list[2], nil, record.y or x, x
  record.y = record.y, #list, #text, list[4], list[x], text == "7", text == text .. "", up == nil, nil == record.y
  for i = x, x, 2 do end
  for i = x, 7, -0x7fffffff do break end
  for _ in pairs(record) do none() same(pair(rest(same(x)))) end
  for _ in ipairs(setmetatable({ x, nil, x }, record)) do local f = function() return x end f() end
  record = setmetatable({}, { __index = record })
  record.x, record[1] = record.x, coroutine.wrap(function() coroutine.yield() end)()
  for _ in ipairs(record) do end
end end`;
