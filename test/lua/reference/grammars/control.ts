import { type Grammar, lines, words } from "../grammar.ts";

export const CLOSURES: Grammar = {
  program: lines`
    local a, b, c, fs, t = 1, 2, 3, {}, {}
      local function keep(f) if #fs < 30 then fs[#fs + 1] = f end end
      local function id(...) return ... end
      local function main(...) @block end
      try(main@argument{0,4})
      for _, f in ipairs(fs) do try(f) try(f) end return a, b, c`,
  block: ["@statement{1,3}"],
  statement: lines`
    out(@list)
    @variable = @value
    @variable, @variable, t.x = @list
    local @variable, @variable = @list
    keep(function() @variable = (tonumber(@variable) or 0) + 1 return a, b, c end)
    keep(function() return function() return @variable end, @variable end)
    do @block end
    if @value then @block elseif @value then @block else @block end
    for @variable = 1, 2 do @block if @value then break end @statement end
    for @variable, @variable in ipairs({ 5, 6 }) do do @block if @value then goto continue end @statement end ::continue:: end
    do local n = 0 while n < 2 do n = n + 1 local @variable = n @block if @value then break end end end
    do local n = 0 repeat n = n + 1 local a = n keep(function() return a end) @statement until n > 1 or a == b end
    do local n = 0 ::again:: local @variable = n @statement n = n + 1 if n < 2 then goto again end end
    do for _ = 1, 2 do for a = 1, 2 do local b = a @statement if @value then goto done end end end ::done:: end
    out((function(@variable, ...) @block return @list end)(@list))
    try(function(a, b, ...) @block error(@value) end, @list)
    if @value then return id(@list) end
    out(select("#", @list), { @list }, table.pack(@list))
    try(select, @small, @list)
    do local function down(n, ...) if n == 0 then return ... end return down(n - 1, @variable, ...) end out(down(@count, @list)) end`,
  variable: words`a b c`,
  value: [
    "@variable",
    "@variable",
    "@small",
    "nil",
    "false",
    "(...)",
    "(@value and @value)",
    "(@value or @value)",
    "(not @value)",
    "(@value == @value)",
    "(id(@list))",
    "t.x",
  ],
  list: ["@value", "@value, @list", "...", "id(@list)", "id()", "@value, ..."],
  argument: [", @small", ", nil"],
};

const METAMETHODS: Grammar = {
  event: words`add sub mul div mod pow unm idiv band bor bxor shl shr bnot concat len eq lt le call index newindex`,
  operator: words`+ - * / % // & | ~ << >> .. == ~= < <= > >=`,
  operand: words`p p q q plain 1 2.5 "s" "3" @edge nil`,
  operation: lines`
    return @operand @operator @operand
    return p @operator q
    return p ^ @operand
    if p @operator @operand then return 1 else return 2 end
    return @operand .. @operand .. @operand .. @operand
    return -p, ~q, #p
    return p(@operand, @operand)
    return (q(@operand))
    return p.x, q[@operand]
    p[@operand] = @operand return rawlen(p)
    return p:method(@operand)
    for k in p, 1, 2 do return k end`,
};

export const METATABLES: Grammar = {
  ...METAMETHODS,
  program: lines`
    local function handler(name, ...) local results = table.pack(...)
      return function(...) out(name, ...) return table.unpack(results, 1, results.n) end end
      local P, Q = { @handler{4,25} }, { @handler{0,8} }
      local p, q, plain = setmetatable({ 1 }, P), setmetatable({ 2 }, @metatable), {}
      @statement{3,8}`,
  metatable: words`P Q`,
  handler: [
    '__@event = handler("@digit{3,3}", @any), ',
    '__@event = handler("@digit{3,3}", @small, 2), ',
    '__@event = handler("@digit{3,3}"), ',
    '__@extra = handler("@digit{3,3}", @any), ',
  ],
  extra: words`tostring pairs ipairs metatable name`,
  statement: lines`
    try(function() @operation end)
    try(function() @operation end)
    try(function() @operation end)
    @metatable.__@event = nil
    @metatable.__@event = handler("late", true)
    @metatable.__@event = @other
    @metatable.__name = "Thing" try(string.rep, p)
    try(tostring, p) try(string.format, "%s", q)
    try(getmetatable, p) try(getmetatable, @other) try(setmetatable, q, P)
    try(function() return select(2, pairs(p)) end) try(function() return select(2, ipairs(q)) end)
    try(rawequal, p, @operand) try(math.max, p, q)`,
};

export const ERRORS: Grammar = {
  program: ["local up, t = nil, { a = {} }\n@statement{2,5}"],
  statement: lines`
    try(function() local v = @value; @fault end)
    try(function() local v = @value;
      @fault end)
    out(xpcall(function(v) @fault end, @handler, @any))
    try(function() local ok, e = pcall(function(v) @fault end) error(e, @level) end)
    try(function() local function inner() error(@any, @level) end
      inner() end)
    try(pcall, error, @any) try(error) try(pcall) try(xpcall, type, @any)
    try(function() assert(@other@moreAny{0,2}) end) try(assert, @other@moreAny{0,2}) try(assert)
    try(function() return @base(@any@moreAny{0,2}) end)
    try(@base) try(function() local alias = @base alias() end)
    out(load("@token{1,6}", @chunkName))
    try(load("return debug.getinfo(1, 'Slu')", @chunkName))
    do local function f(a, ...) return debug.getinfo(@subject, "Slnut") end t.f = f out(f()) out(t:f()) end
    try(debug.getinfo, 1, "X") try(debug.getinfo, @digit{3,3} + 100) try(debug.getinfo, "level")
    try(load("error('x')", @chunkName))
    try(load, "return 1", "name", @mode) try(load, function() return @broken end) try(load, @other)
    try(function() local function loop(n) if n > 0 then return loop(n - 1) end return "deep" end return loop(@digit{1,4}) end)`,
  fault: lines`
    return @place.field
    @place.field = 1
    return @place()
    @place:method()
    return @place @operator @place
    return 1 @operator @place
    return -@place, #@place
    return #@place
    for _ in @place do break end
    for _ = @place, @place, @place do break end
    t[@place] = 1
    error(@any)
    error({ code = @small })
    error("text", @level)`,
  value: words`@number ("10") ("text") @other @other`,
  place: words`v v up missing t.b t.a t.a.b t[1] t[v] ("text") (1.5) (2^63)`,
  operator: words`+ // % & << .. < >=`,
  handler: ["function(e) return e, 2 end", "function(e) return { e } end", "type", "function() end"],
  subject: words`0 1 2 f`,
  level: words`0 1 2 nil`,
  base: words`rawget rawset rawlen rawequal select setmetatable tonumber tostring type`,
  broken: words`{} true nil error("reader")`,
  mode: words`"t" "b" "bt" "" nil`,
  chunkName: words`
    nil "=name" "\64file.lua" "two\nlines" ("long"):rep(30) "="..("long"):rep(30) "\64"..("long"):rep(30)
    ("x"):rep(40+@digit) "="..("x"):rep(55+@digit) "\64"..("x"):rep(55+@digit)`,
  token: ["@piece "],
  piece: words`
    x x = = 1 local function end if then for in do return break goto ::x:: ( ) { } [ ] , ; . .. ... + ~ 'a' ' [[ ]] [=[ --[[
    \n 1e 0x 1..2 '\\q' '\\300' '\\xg' '\\u{110000}' '\\u{e9}' '\\z\n' \1 \200 until repeat while`,
};

export const COROUTINES: Grammar = {
  ...METAMETHODS,
  program: lines`
    local yield, mt = coroutine.yield, {}
      for name in ("add sub mul div mod pow unm idiv band bor bxor shl shr bnot concat len eq lt le call index newindex"):gmatch("%a+") do
        mt["__" .. name] = function() return yield(name) end end
      mt.__@event = nil
      local p, q, plain = setmetatable({}, mt), setmetatable({}, mt), {}
      local co co = coroutine.create(function(...) @block return ... end)
      for i = 1, 25 do out(coroutine.resume(co@reply{0,3})) if out(coroutine.status(co)) == "dead" then break end end
      out(coroutine.resume(co))`,
  reply: [", i", ", i", ", nil", ", false", ", @edge"],
  block: ["@statement{1,3}"],
  statement: lines`
    out(yield(@small@moreAny{0,2}))
    try(function() @operation end)
    try(function() @operation end)
    try(function() @block end)
    try(function() @block error(@any) end)
    out(xpcall(function() @block error(yield()) end, function(e) return { e } end))
    try(pcall, yield, @small)
    for k, v in function(_, n) if n < 2 then return n + 1, yield(n) end end, nil, 0 do out(k, v) @statement end
    try(function() for v in coroutine.wrap(function() @block end) do out(v) end end)
    try(function() local f = coroutine.wrap(function() error(@any) end) try(f) f() end)
    out((function(...) return yield(...) end)(@small, nil))
    out(coroutine.isyieldable(), coroutine.status(co), coroutine.running() == co, (coroutine.resume(co)))
    try(function() return coroutine.resume(coroutine.running()) end)
    try(table.sort, { 1, 2 }, yield) try(string.gsub, "a", ".", yield)
    try(coroutine.@function, @any)
    do local n = 0 local function bump() n = n + 1 return n end yield(bump()) out(bump(), n) end
    if yield() then error(@any) end`,
  function: words`create resume status wrap`,
};
