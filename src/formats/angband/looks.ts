/** `d` is black in every game, which would not show on the map. */
const BASIC = `d 505058  w ffffff  s 808080  o ff8000  r c00000  g 008040  b 0040ff  u 804000
               D 606060  W c0c0c0  v ff00ff  y ffff00  R ff4040  G 00ff00  B 00ffff  U c08040`;
const MODERN = `v 9020ff  P ff00ff  p 900090  t 00a0a0  m 6c6c30  Y ffff90  i ff00a0
                T 20ffdc  V b8a8ff  I ff8080  M b4b400  z a0c0d0  Z 00b0ff`;
const FROG = `b 0000ff  D 404040  R ff0000
              L 40c000  P ff80c0  I 0080ff  C c000c0  t 00c080  S 40c0ff  m 808000  M c0c000
              T 00ffc0  O ffc000  V ffc0ff  c 800080  n 4080c0  K c0c0ff  p c04080  h c08080`;

/** The older games had only sixteen letters, and their later versions took the modern ones. */
const PALETTES = { basic: palette(MODERN, BASIC), modern: palette(BASIC, MODERN), frog: palette(MODERN, BASIC, FROG) };

export type Palette = keyof typeof PALETTES;

/** The names of colours, with their letters in the modern palette. */
const WORDS = `d dark, d black, w white, s slate, s gray, s grey, o orange, r red, g green, b blue, u umber, u brown,
  D light dark, D dark gray, D dark grey, W light slate, W light white, W light gray, W light grey, v violet, y yellow,
  R light red, G light green, B light blue, U light umber, U light brown, p purple, P light purple, t teal, m mud,
  Y light yellow, i magenta, i magenta pink, T light teal, V light violet, I pink, M mustard, z blue slate,
  Z deep light blue`;
const LETTERS = new Map(WORDS.split(/,\s+/).map((entry) => [entry.slice(2), entry.charAt(0)]));

function palette(...tables: string[]): ReadonlyMap<string, string> {
  return new Map(Array.from(tables.join(" ").matchAll(/(\w) (\w{6})/g), ([, letter = "", rgb]) => [letter, `#${rgb}`]));
}

/** Reads `U`, `U1`, `Light Umber` or `L_UMBER`. A shade that has no letter, such as `Dark Red`, is its plain colour. */
export function colourOf(code: string, name: Palette): string | undefined {
  const words = code.toLowerCase().match(/[a-z]+/g) ?? [];
  const letter = LETTERS.get(words.join(" ").replace(/^l /, "light ")) ?? LETTERS.get(words.at(-1) ?? "");
  return letter === undefined ? PALETTES[name].get(code.replace(/\d{1,2}$/, "")) : PALETTES.modern.get(letter);
}

const MARKS: Readonly<Record<string, string>> = {
  "'": "\u0301",
  acute: "\u0301",
  "`": "\u0300",
  grave: "\u0300",
  "^": "\u0302",
  circ: "\u0302",
  '"': "\u0308",
  uml: "\u0308",
  "~": "\u0303",
  tilde: "\u0303",
  ring: "\u030a",
  cedil: "\u0327",
};

/** Spells out the escapes `['e]` and `[eacute]`. */
export function withAccents(text: string): string {
  return text.replace(
    /\[(?:(['`^"~])([a-zA-Z])|([a-zA-Z])(acute|grave|circ|uml|tilde|ring|cedil))\]/g,
    (_, sign?: string, after?: string, before?: string, name?: string) =>
      `${after ?? before}${MARKS[sign ?? name ?? ""]}`.normalize(),
  );
}
