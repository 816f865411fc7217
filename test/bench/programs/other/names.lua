-- Names from a Markov chain, set into rumours by a grammar and wrapped to a width.
local CORPUS = [[aldric baldwin cedric dunstan eadric godwin harold leofric osric wulfric aelfgar beorn cuthbert edmund
  ingrid astrid freydis gudrun helga ragnhild sigrid thora yrsa brunhild morwen rowena isolde gwendolen branwen eluned
  thorin balin dwalin gloin durin nain andvari alberich regin fafnir merovech clothar dagobert childeric theodoric]]
local GRAMMAR = {
  rumour = { "They say that #hero# #deed# in #place#.", "#hero# #deed#, and #place# has not forgotten." },
  hero = { "#name# the #trait#", "#name#, child of #name#,", "old #name#" },
  deed = { "slew #hero#", "hid a #trait# crown", "lost an eye" },
  place = { "#name#'s Barrow", "the halls of #name#" },
  trait = { "bold", "pale", "thrice-cursed", "golden" },
}
local function train(text)
  local chain = {}
  for word in text:gmatch("%l+") do
    local padded = "^^" .. word .. "$"
    for i = 1, #padded - 2 do
      local key = padded:sub(i, i + 1)
      chain[key] = chain[key] or {}
      table.insert(chain[key], padded:sub(i + 2, i + 2))
    end
  end
  return chain
end
local function wrap(text, width)
  local lines, line = {}, ""
  for word in text:gmatch("%S+") do
    if #line + #word >= width then
      lines[#lines + 1], line = line, word
    else
      line = line == "" and word or line .. " " .. word
    end
  end
  lines[#lines + 1] = line
  return lines
end
return function()
  local chain, seed, used, sum = train(CORPUS), 3, {}, 0
  local function pick(list)
    seed = (seed * 1103 + 12345) % 1048573
    return list[seed % #list + 1]
  end
  local function name()
    local result = "^^"
    repeat
      result = result .. pick(chain[result:sub(-2)])
    until result:sub(-1) == "$"
    result = result:sub(3, -2)
    if #result < 4 or #result > 10 then return name() end
    used[result] = (used[result] or 0) + 1
    return (result:gsub("^%l", string.upper))
  end
  local function expand(symbol)
    if symbol == "name" then return name() end
    return (pick(GRAMMAR[symbol]):gsub("#(%a+)#", expand))
  end
  for _ = 1, 1200 do
    for index, line in ipairs(wrap(expand("rumour"), 30)) do
      sum = sum + index * #line + line:byte(-1)
    end
  end
  for word, count in pairs(used) do
    sum = sum + #word * count * count
  end
  return sum
end
