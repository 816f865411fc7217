import type { FunctionDeclaration } from "../../protocol/declarations.ts";
import { catchMistake, type LineProblem, Mistake, warningOn } from "../../protocol/problem.ts";
import type { Schema } from "../../protocol/schema.ts";
import { didYouMean } from "../../protocol/suggestion.ts";
import { quote } from "../text/wording.ts";
import { readType, type TypeLookUp } from "./annotated-type.ts";
import type { Token } from "./lua-tokens.ts";

/** One `---` line, with any `---|` lines that go on from it. Prose has the empty tag. */
export interface Annotation {
  readonly tag: string;
  readonly text: string;
  readonly line: number;
}

const ANY: Schema = { type: "any" };
const TAG = /^---+\s*(?:@(\w+))?(.*)/;
const NEXT_CHOICE = /^---\s*\|[+>]?\s*("[^"]*"|'[^']*'|[^#]*)/;

/** Each run of comments that stand on lines of their own, by the line that follows it. */
export function annotationsByLine(tokens: readonly Token[]): Map<number, Annotation[]> {
  const above = new Map<number, Annotation[]>();
  for (const [index, { type, text, line }] of tokens.entries()) {
    if (type !== "comment" || tokens[index - 1]?.line === line) continue;
    const run = above.get(line) ?? [];
    above.delete(line);
    above.set(line + 1, run);
    const [last, choice] = [run.at(-1), NEXT_CHOICE.exec(text)?.[1]];
    const [, tag = "", rest] = TAG.exec(text) ?? [];
    if (last?.tag && choice !== undefined) run[run.length - 1] = { ...last, text: `${last.text} | ${choice}` };
    else if (rest !== undefined) run.push({ tag, text: rest.trim(), line });
  }
  return above;
}

/** The prose among some annotations. */
export function docOf(annotations: readonly Annotation[]): string {
  return annotations.flatMap(({ tag, text }) => (tag === "" && text !== "" ? text : [])).join(" ");
}

/**
 * A type with the comment after it, as in `integer In steps.` What cannot be understood is `any`, and `complain` is
 * told why.
 */
export function readDescribedType(text: string, lookUp: TypeLookUp, complain?: (message: string) => void): Schema {
  const read = catchMistake(() => readType(text, lookUp));
  if (read instanceof Mistake) return (complain?.(read.message), ANY);
  // A result may have a name before its comment.
  const doc = read.rest.replace(/^(\w+\s+(?=#))?(#|--|@)\s*/, "");
  return doc === "" ? read.schema : { ...read.schema, doc };
}

/** What `---@param` and `---@field` both have: `name type comment`, with a `?` after the name if it may be left out. */
export function readNamedType(
  text: string,
  lookUp: TypeLookUp,
  complain?: (message: string) => void,
): [name: string, schema: Schema] {
  const [, name = "", mark, rest = ""] = /^(\w+|\.\.\.)?(\?)?(.*)/.exec(text) ?? [];
  const schema = readDescribedType(rest, lookUp, complain);
  return [name, mark ? { ...schema, optional: true } : schema];
}

/** A function as its annotations describe it. A parameter that they do not describe takes anything. */
export function declareAnnotated(
  name: string,
  paramNames: readonly string[],
  annotations: readonly Annotation[],
  lookUp: TypeLookUp,
  problems?: LineProblem[],
): FunctionDeclaration {
  const generics = new Set(
    annotations.flatMap(({ tag, text }) => (tag === "generic" ? (text.match(/(?<=^|,\s?)\w+/g) ?? []) : [])),
  );
  const named: TypeLookUp = (type) => (generics.has(type) ? ANY : lookUp(type));
  const params = new Map(paramNames.map((param) => [param, ANY]));
  const returns: Schema[] = [];
  for (const { tag, text, line } of annotations) {
    const complain = (message: string): void => void problems?.push(warningOn(line, `@${tag} of ${name}: ${message}`));
    if (tag === "return") returns.push(readDescribedType(text, named, complain));
    if (tag !== "param") continue;
    const [param, schema] = readNamedType(text, named, complain);
    if (params.has(param) || param === "...") params.set(param, schema);
    else if (param !== "self") complain(`there is no parameter ${quote(param)}.${didYouMean(param, paramNames)}`);
  }
  return { name, doc: docOf(annotations), example: "", params: Object.fromEntries(params), returns };
}
