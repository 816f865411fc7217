import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Draws a whole number from `low` to `high`. */
type Draw = (low: number, high: number) => number;

/**
 * Each rule is a list of alternatives, or a function. In an alternative, `@name` stands for a use of that rule, and
 * `@name{2,5}` for two to five uses. A rule that leads back to itself must end in its first alternative.
 */
export type Grammar = Readonly<Record<string, readonly string[] | ((draw: Draw) => string)>>;

const DEEPEST = 7;

/** The program that a seed gives, from the rule `program`. */
export function generate(grammar: Grammar, seed: number): string {
  // Neighbouring seeds would start with nearly the same draws.
  const generator = xoroshiro128plus(Math.imul(seed, 0x9e37_79b1));
  for (let count = 0; count < 8; count++) generator.next();
  const draw: Draw = (low, high) => uniformInt(generator, low, high);

  const expand = (name: string, depth: number): string => {
    const rule = grammar[name];
    if (rule === undefined) throw new Error(`The grammar has no rule "${name}".`);
    const text = typeof rule === "function" ? rule(draw) : rule[depth > DEEPEST ? 0 : draw(0, rule.length - 1)];
    return text.replace(/@([a-zA-Z]+)(?:\{(\d+),(\d+)\})?/g, (_, inner: string, least = "1", most = "1") =>
      Array.from({ length: draw(Number(least), Number(most)) }, () => expand(inner, depth + 1)).join(""),
    );
  };
  return expand("program", 0);
}

/** Alternatives with no spaces in them. */
export function words(text: TemplateStringsArray): string[] {
  return text.raw.join("").trim().split(/\s+/);
}

/** One alternative on each line. A line that is indented further continues the one before. */
export function lines(text: TemplateStringsArray): string[] {
  return text.raw
    .join("")
    .trim()
    .split(/\n {4}(?! )/)
    .map((line) => `${line} `);
}
