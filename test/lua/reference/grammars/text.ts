import { type Grammar, lines, words } from "../grammar.ts";

export const STRINGS: Grammar = {
  program: ["local s = @string\n@statement{3,6}"],
  statement: lines`
    try(function() return s:sub(@position), s:sub(@position, @position) end)
    try(function() return s:byte(@position) end) try(string.byte, s, @position, @position)
    out(s:upper(), s:lower(), s:reverse(), s:len(), #s, s:rep(@small), s:rep(@small, @string))
    try(string.char, @digit{1,3}, @digit{1,2}, @position)
    try(string.rep, "abcd", @huge) try(string.rep, "ab", @huge, "cd") try(string.rep, s, math.mininteger)
    try(function() return s:find(@string, @position, true) end)
    try(function() return string.@function(@any@argument{0,3}) end)
    try(function() return s:@function(@other) end)
    try(function() local t = { f = string.@function } return t:f() end)
    try(string.@function)
    for _ = 1, @count do s = s .. @string .. @number end out(s, s == s:sub(1), ({ [s] = 1 })[s:reverse():reverse()])`,
  argument: [", @small", ", @string", ", @other", ", 1.5"],
  huge: words`(1<<31) (1<<53) math.maxinteger`,
  function: words`byte char len lower rep reverse sub upper find match gsub`,
};

export const PATTERNS: Grammar = {
  program: ["local s = @string\n@statement{3,6}"],
  statement: lines`
    try(function() return s:find(@pattern) end)
    try(function() return s:match(@pattern) end)
    try(function() return s:find(@pattern, @position) end) try(string.match, s, @pattern, @position)
    try(function() for a, b in s:gmatch(@pattern) do out(a, b) end end)
    try(function() return s:gmatch(@pattern)() end)
    try(function() return s:gsub(@pattern, @replacement) end)
    try(function() return s:gsub(@pattern, @replacement, @position) end)`,
  pattern: words`"@item{0,2}" "@item{1,4}" "^@item{1,3}" "@item{1,3}$" "@item{0,2}@junk@item{0,2}"`,
  item: words`@single @single @single@repeat @single@repeat (@item{1,2}) (@single@repeat) () %b() %baa %f@set (.)%1`,
  single: words`a b . . %@class %@class @set %. %% \x00 \200`,
  class: words`a c d g l p s u w x A C D G L P S U W X z`,
  set: words`[@member{1,3}] [^@member{1,3}] []@member] [@member-]`,
  member: words`a b a-c 0-9 %@class %] _ \x00-\x20 \128-\255 z-a %a-z`,
  repeat: words`* + - ?`,
  junk: words`( ) [ ] % %b %f %0 %1 %2 [^ [a ^ $ * - %f[`,
  replacement: lines`
    "@piece{0,3}"
    "@piece{0,3}"
    @number
    { a = "x", b = false, [1] = 2.5, [" "] = @any }
    function(...) out(...) return @any end
    string.upper`,
  piece: words`x - %0 %1 %1 %2 %% %`,
};

export const FORMAT: Grammar = {
  program: ["@statement{3,6}"],
  statement: lines`
    try(string.format, "%@modifiers@wholeLetter", @integer)
    try(string.format, "%@wholeLetter|%d|%s", @integer, @integer, @number)
    try(function() local x = @number return x == x and ("%@modifiers@floatLetter"):format(x) end)
    try(function() return ("%.@digit@floatLetter %.@digit{2,2}@floatLetter"):format(@small / 16, @digit{1,9} / 1000) end)
    try(function() return ("%@width@precision\115|%-@width\99"):format(@string, @integer) end)
    try(function() return ("%q %q %q"):format(@string, @integer, @finite) end)
    try(function() return string.format("a%%%@letterOfAny", @small@moreAny{0,1}) end)
    try(function() return string.format("%d %s", @any@moreAny{0,1}) end)
    try(string.format, "%@flag{4,7}@digit{0,3}.@digit{0,3}d", 1) try(string.format, "%")`,
  finite: words`@other (@small/7) (@edge+0.0) (-0.0) 5e-324`,
  modifiers: ["@flag{0,2}@width@precision"],
  flag: ["-", "+", " ", "#", "0"],
  width: ["", "", "@count", "@count@digit"],
  precision: ["", "", ".", ".@digit", ".@digit{2,2}"],
  wholeLetter: words`d d i u o x X`,
  floatLetter: words`e E f f g g G a A`,
  letterOfAny: words`d s q c y F l p n * 5% 5q \x00 \200`,
};

export const PACK: Grammar = {
  program: ["@statement{3,6}"],
  statement: lines`
    try(function() local f = "@order@whole" return string.unpack(f, out(f:pack(@integer))) end)
    try(function() local f, x = "@order@real", @number return x == x and f:unpack(out(f:pack(x))) end)
    try(function() local f = "@order@text" return f:unpack(out(f:pack(@string))) end)
    try(function() local f = "@option{1,6}" return f:unpack(out(f:pack(1, 2, 3, 4, 5, 6))) end)
    try(string.packsize, "@option{0,6}") try(string.pack, "@option{1,2}"@moreAny{0,1})
    try(string.unpack, "@order@whole", "@byte{16,16}")
    try(string.unpack, "@option{1,3}", "@byte{0,20}", @position)
    try(string.packsize, "c@digit{8,12}c@digit{9,10}")`,
  order: ["", "<", ">", "="],
  size: (draw) => String(draw(1, 16)),
  whole: words`b B h H i I l L j J T i@size i@size I@size I@size`,
  real: words`f d n`,
  text: words`z s s@size s1 c@size c0 c60`,
  option: words`@whole @whole @whole @real @text @order x X@whole ! !@count !8 \x20 @junk`,
  junk: words`X Xz Xc1 X\x20 XX c i0 i17 !17 s0 y 3 \x00`,
  byte: words`\x00 \x00 \x00 \x00 \255 \255 \1 \x@hex@hex`,
};

export const UTF8: Grammar = {
  program: ['local s = "@character{0,6}@broken{0,1}@character{0,2}"\n@statement{3,6}'],
  character: words`a z é € 😀 \x00 \u{7ff} \u{800} \u{ffff} \u{d800} \u{10ffff}`,
  broken: words`a a \x80 \xc0\x80 \xe2\x82 \xf4\x90\x80\x80 \xff \xf8\x88\x80\x80\x80`,
  statement: lines`
    try(utf8.len, s) try(utf8.len, s, @position) try(utf8.len, s, @position, @position)
    try(utf8.codepoint, s, @position) try(utf8.codepoint, s, @position, @position) try(utf8.codepoint, s, 1, -1)
    try(utf8.offset, s, @position) try(utf8.offset, s, @position, @position)
    try(function() for at, code in utf8.codes(s) do out(at, code) end end)
    try(function() return utf8.codes(s)(s, @small) end)
    try(utf8.char, 0x@hex{1,5}, @digit{1,7}) try(utf8.char, @any)
    for character in s:gmatch(utf8.charpattern) do out(character) end
    try(function() return utf8.@function(@any@moreAny{0,2}) end)`,
  function: words`char codepoint len offset`,
};

export const DATES: Grammar = {
  program: ["@statement{2,4}"],
  statement: lines`
    try(os.date, "!@directive{1,6}", @time)
    try(os.date, "%G %g %V %U %W %j %u", 86400 * (365 * @digit{2,2} + @count@digit // 2))
    try(os.date, "*t", @time) try(os.date, "!*t", @any or 0)
    try(os.date, "!%@junk", 0)
    try(function() local t = { year = @year, month = @part, day = @part, @clock{0,3} } return os.time(t), t end)
    try(function() return os.time(os.date("*t", @time)) end)
    try(os.time, { @date{0,5} })
    try(os.difftime, @time, @time) try(os.difftime, @small@moreAny{0,1}) try(os.time, @string) try(os.getenv)`,
  time: words`@digit{1,10} @digit{9,10} -@count@digit{1,10} @digit{11,18} @edge`,
  directive: ["%@conversion ", "%@conversion", "text"],
  conversion: words`
    a A b B c C d D e F g G h H I j m M n p r R S t T u U V w W x X y Y z % Ec EC Ex EX Ey EY Od Oe OH OI Om OM OS Ou OU
    OV Ow OW Oy`,
  junk: ["", "E", "O", "Ea", "Oz", "q", "5d", "-d rest"],
  year: words`19@digit@digit 20@digit@digit @digit{1,5} @edge`,
  part: words`@small @digit{1,2} -@digit{1,3} @digit{1,6} "3" 2.0`,
  clock: ["hour = @part, ", "min = @part, ", "sec = @part, ", "sec = @any, ", "isdst = false, "],
  date: ["year = 2000, ", "month = 1, ", "day = 1, ", "day = @any, ", "month = @other, "],
};
