import { type Grammar, lines, words } from "../grammar.ts";

export const ARITHMETIC: Grammar = {
  program: ["local a, b, c, x = @integer, @integer, @integer, @float\n@statement{3,6}"],
  statement: lines`
    try(function() return @expression end)
    try(function() return @whole end)
    try(function() a = @whole return a, a == @whole, ({ [a] = 1 })[a + 0.0] end)
    try(function() local p, q = @operand, @operand return p @operator q end)
    try(function() local p = @operand return p @operator @operand, @operand @operator p, -p end)
    do local function f(p, q) return p @operator q, p @operator @small, p < q end
      try(f, @small, @small) try(f, @number, @number) try(f, @operand, @operand) try(f, @small, @small) end
    try(function() return @number @operator @number end)
    try(function() local p, q = @number, @number return p < q, p <= q, p == q, p > q, p >= q, p ~= q end)
    try(function() local p = @edge local q = p + 0.0 return p < q, p <= q, p == q, q < p, q <= p, p + 1 > q, p - 1 < q end)
    try(function() return @any @comparison @any end)
    try(function() return @string @comparison @string end)
    try(function() return @operand .. "", @number .. @number, tostring(@number) end)
    try(function() for _ = 1, 20 do a = (a @wholeOperator b) * @integer + c end return a end)
    try(function() for _ = 1, 20 do a = a ~ (a << @count@digit) a = a ~ (a >> @digit) end return a end)
    try(function() for _ = 1, 20 do b = (b * @digit{5,10} + @digit{1,5}) @reduction end return b end)
    near(@small ^ @small) near(@number ^ @small) near(x ^ @float) out(2 ^ @small, 10 ^ @digit, (-2) ^ @count@digit)
    out(tonumber("@numeral"), tonumber(@any))
    try(function() return "@numeral" + 0, "@numeral" | 0 end)
    out(load("return @numeral") ~= nil and select(2, pcall(load("return @digit{1,22}, 0x@hex{1,20}"))))
    try(tonumber, "@sign@baseDigit{1,22}", @base)
    try(tonumber, @any, @any)`,
  expression: words`@operand (@expression@operator@expression) (@expression@operator@expression) (-@expression)`,
  whole: words`@wholeOperand (@whole@wholeOperator@whole) (@whole@wholeOperator@whole) (~@whole) (-@whole) (@whole@shift)`,
  wholeOperand: words`a b c @integer`,
  operand: words`a b x @integer @number @number @any`,
  wholeOperator: [" + ", " - ", " * ", " * ", " // ", " % ", " & ", " | ", " ~ "],
  operator: ["@wholeOperator", "@wholeOperator", "@wholeOperator", " / ", " << ", " >> ", " % ", " // "],
  shift: (draw) => ` ${draw(0, 1) ? "<<" : ">>"} ${draw(-66, 66)}`,
  reduction: ["% 2147483647", "& 0xffffffff", "% (1 << 32)", "% @edge", ">> 11", "// 3"],
  comparison: words`< <= == ~= > >=`,
  sign: ["", "", "-", "+", " "],
  baseDigit: words`0 1 1 1 0 1 @digit @hex z Z`,
  base: words`2 8 10 16 16 36 36 36 1 37`,
};

export const LOOPS: Grammar = {
  program: ["@loop{1,4}"],
  loop: lines`
    try(function() local n = 0 for i = @range do out(i) n = n + 1 if n == 5 then break end end end)
    try(function() local e, n = @edge, 0 for i = @around do out(i) n = n + 1 if n == 7 then break end end end)
    try(function() local fs = {} for i = @small, @small do fs[#fs + 1] = function() return i end i = i * @number end
      for _, f in ipairs(fs) do out(f()) end end)`,
  range: ["@limit, @limit", "@limit, @limit, @limit", "@small, @small, @small", "@integer, @float, @integer"],
  around: ["e - 2, e + 2", "e + 2, e - 2, -1", "e - 1, e + 0.0", "e, e + 2.5", "e + 0.0, e + 2", "-e, e, e", "0, e, e"],
  limit: words`@small @small @integer @integer @float @any`,
};

export const MATH: Grammar = {
  program: ["@statement{3,6}"],
  statement: lines`
    try(function() return math.@exact(@number) end)
    try(function() return math.@exact(@any) end)
    try(function() return math.@binary(@number, @number) end)
    try(function() return math.@binary(@integer, @integer) end)
    try(function() return math.@binary(@any@moreAny{0,2}) end)
    try(function() return math.@extreme(@edge, @edge + 0.0, @number, @number) end)
    try(function() return math.@extreme(@string, @string) end)
    try(function() return math.ldexp(@number, @exponent) end)
    try(math.@exact) try(math.@binary) try(function() return math.@series(@other) end)
    near(math.@series(@number)) near(math.@series(@small / 7))
    near(math.atan(@number, @number)) near(math.atan2(@small, @small)) near(math.pow(@small, @float))
    near(math.log(@number, @number)) out(math.log(1 << @digit, 2), math.log(1e@digit, 10), math.log10(1e@digit))
    try(function() local m, n = @integer, @integer if n - m == -1 then return end
      local r = math.random(m, n) return math.type(r), m <= r, r <= n end)
    try(function() local n = @any local r = math.random(n) return math.type(r), 1 <= r, r <= tonumber(n) end)
    try(math.random, 1, 2, 3) try(math.randomseed, @any)`,
  exact: words`abs ceil floor floor sqrt modf tointeger type frexp deg rad`,
  binary: words`fmod fmod ult max min`,
  extreme: words`max min`,
  series: words`sin cos tan asin acos atan exp log log10 sinh cosh tanh`,
  exponent: words`@small @digit{1,4} -@digit{1,4} -1074 1023 2.5 @other`,
};

export const BIT32: Grammar = {
  program: ["@statement{3,6}"],
  statement: lines`
    try(function() return bit32.@fold(@integer@moreInteger{0,3}) end)
    try(function() return bit32.@fold(@any@moreAny{0,2}) end)
    try(bit32.@fold) try(bit32.bnot, @any) try(bit32.@move, @any)
    try(function() return bit32.@move(@integer, @distance) end)
    try(function() return bit32.extract(@integer, @field) end)
    try(function() return bit32.replace(@integer, @integer, @field) end)`,
  fold: words`band bor bxor btest bnot`,
  move: words`lshift rshift arshift lrotate rrotate`,
  moreInteger: [", @integer"],
  distance: words`@bits @bits -@bits @integer`,
  bits: (draw) => String(draw(0, 34)),
  field: ["@bits", "@bits, @small", "@small, @bits", "0, 32", "@other, @small", "1.5"],
};
