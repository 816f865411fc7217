import { type Grammar, lines, words } from "../grammar.ts";

/** Nothing here depends on the order of keys outside a list, or on the length of a table that was given holes later. */
export const KEYS: Grammar = {
  program: ["local t, u, key = { @field{0,6} }, { @field{0,3} }, {}\n@statement{4,14} return t, u"],
  field: ["@name = @value, ", "[@count] = @value, ", "[@edge] = @value, ", "@value, "],
  name: words`x y z hp name n`,
  key: words`@small @small @count @count.0 @edge @number "@name" "@name" "@digit" "k"..@digit true key type @string nil`,
  value: words`@small @small @edge @float "v" false nil`,
  table: words`t t u`,
  statement: lines`
    try(function() @table[@key] = @value end)
    @table.@name = @value
    out(@table[@key], @table.@name, rawget(@table, @key))
    try(rawset, @table, @key, @value)
    for i = @small, @count@digit do @table[i] = @value end
    for i = @count@digit, @small, -@count do @table[i] = i end
    for i = 1, @count@digit do @table["k" .. i] = @value end
    for _, r in ipairs({ t, u, t }) do out(r.@name) r.@name = @value end
    do local n = 0 for k in pairs(t) do n = n + 1 t[k] = nil end out(n, next(t)) end
    do local n = 0 for k, v in pairs(t) do n = n + 1 t[k] = nil t[k] = v end out(n) end
    do local n = 0 for k, v in next, t do n = n + 1 if math.type(k) ~= "integer" or k % @count == 0 then t[k] = nil end end out(n) end
    do local n = 0 for k in pairs(u) do for other in pairs(u) do if other ~= k then u[other] = nil end end u[k] = nil n = n + 1 end out(n) end
    for k, v in pairs(t) do u[k] = v end
    for i, v in ipairs(@table) do out(i, v) end
    do local n = #t out(n == 0 or t[n] ~= nil, t[n + 1] == nil) end
    try(next, t, "absent") try(next, {}, nil)
    t, u = u, t
    out(t)`,
};

export const LISTS: Grammar = {
  program: ["local t = { @item{0,9} }\n@statement{2,8} return t"],
  item: ["@small, ", "@small, ", "@edge, "],
  holey: ["@small, ", "nil, ", "@small, ", "nil, ", "x = 1, "],
  statement: lines`
    try(table.insert, t, @small) out(#t)
    try(function() table.insert(t, @position, @small) end)
    try(function() return table.remove(t), #t end)
    try(function() return table.remove(t, @position) end)
    t[#t + 1] = @small t[#t] = nil t[#t + 1] = @edge out(#t, rawlen(t))
    table.sort(t) out(t)
    table.sort(t, function(a, b) return a > b end) out(t)
    do local s = { @word{0,30} } table.sort(s) out(s) end
    try(function() return table.concat(t, @any) end)
    try(function() return table.concat(t, ",", @small, @position) end)
    try(function() return table.concat({ @any, @any }, "", @small) end)
    try(function() return table.unpack(t, @small, @small) end)
    try(function() local e = @edge return table.unpack({ [e] = 1, [e - 1] = 2 }, e - 1, e) end)
    try(function() local e = @edge return table.concat({ [e] = 1, [e - 1] = 2 }, ",", e - 1, e) end)
    try(table.unpack, t, @small, @huge) try(table.unpack, t, math.mininteger, @small) try(table.unpack, t, @huge, @small)
    try(function() return table.move({ table.unpack(t) }, @small, @small, @position) end)
    try(function() local e = @edge return table.move({ [e] = 1 }, e - 1, e, @position, { 0 }) end)
    try(table.move, t, -@count, math.maxinteger, 1) try(table.move, t, 1, math.maxinteger, @count + 1)
    try(function() return table.@function(@other@argument{0,3}) end)
    try(function() return table.@function({}@argument{0,4}) end)
    out(#{ @holey{0,12} }, #{ @holey{45,60} }, table.unpack({ @holey{0,6} }))
    out((function(...) return #{ ... }, #{ @holey{0,3} ... }, #table.pack(...) end)(@hole{0,9} @value))
    do local s, n = {}, @count@digit for i = n, 1, -1 do s[i] = i end for k in pairs(s) do out(k) end out(#s) end
    if #t > 0 then local i = @digit % #t + 1 local v = t[i] t[i] = nil t[i] = v for k in pairs(t) do out(k) end end
    try(function() local proxy = setmetatable({}, { __index = t, __newindex = t, __len = function() return #t end })
      table.insert(proxy, 1, 5) table.sort(proxy) return table.remove(proxy, 1), table.concat(proxy), table.unpack(proxy) end)
    try(table.insert, setmetatable({}, { __len = function() return @any end }), 1)`,
  argument: [", @small", ", @other", ", @string", ", 1.5"],
  word: ["@string, "],
  hole: ["@value, "],
  value: words`nil 1`,
  huge: words`(1<<31) (1<<32) (1<<53) math.maxinteger 2000000`,
  function: words`insert remove concat unpack move sort pack`,
};

/** Hundreds of changes to one table, as a queue, a stack, a set and a sparse array would get. */
export const LARGE_TABLES: Grammar = {
  program: lines`
    local t, seed, first, last = {}, @digit{1,9}, 1, 0
      local function random(n) seed = (seed * 1103515245 + 12345) % 2147483648 return (seed >> 8) % n + 1 end
      local function summary() local count, sum = 0, 0
        for k, v in pairs(t) do assert(t[k] == v) count, sum = count + 1, sum + v * (math.type(k) == "integer" and k or #tostring(k)) end
        local n = #t out(count, sum, n == 0 or t[n] ~= nil, t[n + 1]) end
      @step{3,8}`,
  step: ["@change summary()\n"],
  size: words`5 20 40 70 150 300`,
  key: words`i i random(@size) random(@size) i*2 -i i+0.5 "k"..i "k"..random(@size) (1<<53)+i`,
  change: lines`
    for i = 1, @size do t[@key] = i end
    for i = @size, 1, -1 do t[@key] = i end
    for i = 1, @size do t[@key] = nil end
    for i = @size, 1, -1 do t[@key] = nil end
    for i = 1, @size do t[@key] = i t[@key] = nil end
    for i = 1, @size do last = last + 1 t[last] = i end
    for i = 1, @size do last = last + 1 t[last] = i t[first] = nil first = first + 1 end
    for i = 1, @size do first = first - 1 t[first] = i end
    for k, v in pairs(t) do if v % @count == 0 then t[k] = nil else t[k] = v + 1 end end
    for k, v in pairs(t) do t[k] = nil t[k] = v + 1 end
    for k, v in pairs(t) do t[k] = nil for _ in pairs(t) do break end t[k] = v + 1 end
    do local k, v = next(t) while k do t[k] = nil t[k] = v + 1 k, v = next(t, k) end end
    while next(t) do t[next(t)] = nil end
    table.move(t, 1, @size, @size)
    do t = {} local n, count = @size, 0 while count < n do local i = random(n) if not t[i] then t[i], count = i, count + 1 end end
      for _ = 1, @count do table.insert(t, random(#t), 7) table.remove(t, random(#t)) end out(#t, table.concat(t, " ")) end`,
};

/** Each site of a read, a write or a call is used again and again while the tables behind it change. */
export const INHERITANCE: Grammar = {
  program: lines`
    local A, B, C = { x = "A", m = function() return "A" end }, { y = "B" }, {}
      A.__index, B.__index, C.__index = A, B, C
      setmetatable(B, A) setmetatable(C, B)
      local p, q, r = setmetatable({ @field{0,3} }, @class), setmetatable({ @field{0,3} }, @class), { @field{0,3} }
      local function read(o) return o.x, o.y, o.z, g, o[1] end
      local function call(o) return o:m() end
      local function write(o, v) o.@name = v end
      local function look() for _, o in ipairs({ p, q, r, p }) do try(read, o) try(call, o) end end
      look() @step{3,10} return p, q, r`,
  step: ["@change look()\n", "@change @change look()\n"],
  field: ["@name = @small, "],
  name: words`x x y z`,
  object: words`p q r`,
  class: words`A B C`,
  holder: words`@object @class`,
  value: words`@small @small nil nil false`,
  change: lines`
    @holder.@name = @value
    rawset(@holder, "@name", @value)
    write(@holder, @value) write(@object, @value)
    @holder[1] = @value
    @holder.m = function() return @digit{3,3} end
    @holder.m = nil
    setmetatable(@object, @class)
    setmetatable(@holder, nil)
    setmetatable(C, A)
    @class.__index = nil
    @class.__index = { @field{0,3} }
    C.__index = B
    rawset(@class, "__index", function(_, k) return k end)
    @class.__newindex = function(o, k, v) out(k, v) end
    @class.__newindex = nil
    @class.__newindex = {}
    do local o = @holder for i = 1, @count@digit do o["k" .. i] = i end end
    do local o = @holder for k in pairs(o) do o[k] = nil end end
    @object = setmetatable({ @field{0,4} }, @class)
    g = @value`,
};
