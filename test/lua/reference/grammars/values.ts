import { type Grammar, words } from "../grammar.ts";

/** The rules that every grammar shares. */
export const VALUES: Grammar = {
  digit: (draw) => String(draw(0, 9)),
  hex: (draw) => draw(0, 15).toString(16),
  count: (draw) => String(draw(1, 5)),
  small: (draw) => `(${draw(-4, 9)})`,
  edge(draw) {
    const powers = [7, 8, 15, 16, 24, 26, 30, 31, 31, 32, 32, 33, 52, 53, 53, 53, 54, 62, 63, 63];
    const size = (1n << BigInt(powers[draw(0, powers.length - 1)])) + BigInt(draw(-2, 2));
    const value = BigInt.asIntN(64, draw(0, 1) ? size : -size);
    return value === -(1n << 63n) ? "math.mininteger" : `(${value})`;
  },
  integer: words`@small @small @edge @edge @edge 0x@hex{1,16} 0x@hex{16,16} @digit{1,18} (-@digit{8,17}) (@edge+@small)`,
  float: words`
    0.0 (-0.0) 0.5 (-1.5) 2.5 3.0 (-1.0) 0.1 1e15 1e16 1e100 1e308 5e-324 (1/0) (-1/0) math.abs(0/0) (2^31) (2^32) (2^53) (2^63)
    (-2^63) (2^64) (@edge+0.0) (@edge+0.0) (@edge+0.5) (@small/4) @digit{1,8}.@digit{1,9} (-@digit.@digit{1,16}e@digit{1,2})
    @digit.@digit{1,16}e-@digit{1,2} 0x@hex{1,14}.@hex{0,4}p@digit @digit{19,21}`,
  numeral: words`
    @digit{1,3} -@digit{1,20} @digit{15,20} 0x@hex{1,18} -0X@hex{1,16} @digit{0,3}.@digit{0,3} @digit{1,2}e@digit{0,3}
    +@digit.e-@digit 0x@hex{0,3}.@hex{0,3} 0x@hex{1,30}.@hex{0,20}p-@digit{0,4} 0x.@hex{1,3}P+@digit{1,4} 0x@hex.@hex{0,18}p-10@digit@digit \t@digit\n\x20
    9223372036854775807 9223372036854775808 -9223372036854775808 -9223372036854775809 9007199254740993 -0 -0.0 3.0
    inf nan Infinity 1e 0x 1_0 0b1 0o7 1\x00 1\x202 -\x201 --1 1f \xa01 1e+ .`,
  number: words`@integer @integer @float`,
  letter: words`a a a b b c A Z 0 1 9 \x20 \x20 _ - . , ( ) % ] \n \x00 \200 é`,
  string: words`("@letter{0,3}") ("@letter{0,14}") ("@letter{5,50}")`,
  other: words`nil true false ({}) type`,
  any: words`@small @number @number ("@numeral") @string @other`,
  position: words`@small @small @small @small @small @small @small @edge math.maxinteger math.mininteger 2.0 "2"`,
  moreAny: [", @any"],
};
