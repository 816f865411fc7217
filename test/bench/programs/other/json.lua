-- A save written as JSON and read back.
local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\", ["\n"] = "\\n" }
local UNESCAPES = { ['"'] = '"', ["\\"] = "\\", n = "\n" }
local LITERALS = { ["true"] = true, ["false"] = false }
local function encode(value)
  local kind = type(value)
  if kind == "string" then return '"' .. value:gsub('[%c"\\]', ESCAPES) .. '"' end
  if kind == "number" then return string.format("%.14g", value) end
  if kind == "boolean" then return tostring(value) end
  local parts = {}
  if value[1] ~= nil or next(value) == nil then
    for _, item in ipairs(value) do
      table.insert(parts, encode(item))
    end
    return "[" .. table.concat(parts, ",") .. "]"
  end
  for key, item in pairs(value) do
    table.insert(parts, encode(key) .. ": " .. encode(item))
  end
  return "{" .. table.concat(parts, ", ") .. "}"
end
local function skip(text, at)
  return text:find("%S", at)
end
local function decode_string(text, at)
  local result = ""
  while true do
    local stop = text:find('["\\]', at)
    result = result .. text:sub(at, stop - 1)
    if text:byte(stop) == 34 then return result, stop + 1 end
    result, at = result .. UNESCAPES[text:sub(stop + 1, stop + 1)], stop + 2
  end
end
local function decode(text, at)
  at = skip(text, at)
  local char = text:sub(at, at)
  if char == '"' then return decode_string(text, at + 1) end
  if char ~= "[" and char ~= "{" then
    local word = text:match("^[%w.+-]+", at)
    return tonumber(word) or LITERALS[word], at + #word
  end
  local result, close = {}, char == "[" and "]" or "}"
  at = skip(text, at + 1)
  while text:sub(at, at) ~= close do
    local key = #result + 1
    if char == "{" then
      key, at = decode(text, at)
      assert(text:sub(at, at) == ":", "expected a colon")
      at = at + 1
    end
    result[key], at = decode(text, at)
    if text:sub(at, at) == "," then at = at + 1 end
  end
  return result, at + 1
end
return function()
  local save = { version = 3, actors = {} }
  for i = 1, 650 do
    local bag = {}
    for j = 1, i % 4 do
      bag[j] = { id = "item_" .. (i * j) % 40, count = j, cursed = j == 3 }
    end
    save.actors[i] =
      { name = 'Orc "' .. i .. '"', hp = i % 37, speed = 0.25 * (i % 9), pos = { i % 80, i % 25 }, bag = bag }
  end
  local text = encode(save)
  local sum = #text
  for _, actor in ipairs(decode(text, 1).actors) do
    sum = sum + #actor.name + actor.hp + math.floor(actor.speed * 4) + actor.pos[2]
    for _, item in ipairs(actor.bag) do
      sum = sum + #item.id * item.count + (item.cursed and 7 or 0)
    end
  end
  return sum
end
