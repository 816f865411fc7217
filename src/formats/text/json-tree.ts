import { createScanner, parseTree, printParseErrorCode, type Node, type ParseError } from "jsonc-parser";
import { parseNumeric } from "../../protocol/numeric.ts";
import { errorOn, type LineProblem, warningOn } from "../../protocol/problem.ts";
import { lineFinder } from "./line-finder.ts";
import { wrongKindOfFile } from "./look-alikes.ts";
import { printable, quote } from "./wording.ts";

/** The parser recurses, so deeper text is refused before it is parsed. */
const DEEPEST = 32;

const EXPECTED: Readonly<Record<string, string>> = {
  PropertyNameExpected: "expected a key in double quotes",
  ValueExpected: "expected a value",
  ColonExpected: 'expected ":" after the key',
  CloseBraceExpected: 'a "{" is never closed. Add "}"',
  CloseBracketExpected: 'a "[" is never closed. Add "]"',
  EndOfFileExpected: 'there is more after the last "}". Remove it, or look for a "}" too many',
  UnexpectedEndOfComment: 'a "/*" comment is never closed. Add "*/"',
  UnexpectedEndOfString: "a double quote is never closed",
  InvalidEscapeCharacter: "a backslash in text must be doubled",
  InvalidUnicode: '"\\u" needs four hex digits',
  InvalidCharacter: "text cannot hold a tab or another control character",
};

/** One `"key": value` of a JSON object. */
export interface Member {
  readonly key: string;
  readonly line: number;
  readonly node: Node;
}

/** Parsed JSON that knows its lines, and gathers the problems found in it. */
export interface JsonTree {
  /** Absent after a syntax error. */
  readonly root: Node | undefined;
  readonly problems: LineProblem[];
  readonly lineAt: (offset: number) => number;
  /** An object's members by key. Of two with one key, the second is reported and left out. Other values have none. */
  members(object: Node | undefined): Map<string, Member>;
  /** Gives undefined, so that a reader can report and give up in one step. */
  error(line: number, message: string): undefined;
  warn(line: number, message: string): void;
}

/** Reads JSON with comments and trailing commas. Only the first syntax error is reported: the rest follow from it. */
export function parseJsonTree(written: string): JsonTree {
  // Web pages and word processors indent with no-break spaces. The swap keeps every offset.
  const text = written.replace(/"(?:[^"\\\n]|\\.)*"?|[^\S\n\r]/g, (match) => (match.startsWith('"') ? match : " "));
  const lineAt = lineFinder(text);
  const problems: LineProblem[] = [];
  const error = (line: number, message: string): undefined => void problems.push(errorOn(line, message));
  const warn = (line: number, message: string): void => void problems.push(warningOn(line, message));

  function members(object: Node | undefined): Map<string, Member> {
    const found = new Map<string, Member>();
    for (const property of object?.type === "object" ? (object.children ?? []) : []) {
      const [name, node] = property.children ?? [];
      const [key, line] = [String(name?.value), lineAt(property.offset)];
      const first = found.get(key);
      if (first !== undefined) error(line, `${quote(key)} is already given on line ${first.line}. Keep one of them.`);
      else if (node !== undefined) found.set(key, { key, line, node });
    }
    return found;
  }

  function parse(): Node | undefined {
    const wrongKind = wrongKindOfFile(text);
    if (wrongKind !== undefined) return error(1, wrongKind);
    const tooDeep = offsetTooDeep(text);
    if (tooDeep !== undefined) return error(lineAt(tooDeep), `brackets are nested more than ${DEEPEST} deep.`);
    const errors: ParseError[] = [];
    const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    const [first] = errors;
    if (first === undefined) return root && withExactIntegers(root, text);
    return error(lineAt(Math.min(first.offset, text.trimEnd().length)), `not valid JSON: ${explain(first, text)}.`);
  }

  return { root: parse(), problems, lineAt, members, error, warn };
}

/** The parser makes a float of an integer beyond 32 bits. */
function withExactIntegers(node: Node, text: string): Node {
  const { type, offset, length, children = [] } = node;
  for (const child of children) withExactIntegers(child, text);
  return type === "number" ? Object.assign(node, { value: parseNumeric(text.slice(offset, offset + length)) }) : node;
}

/** The value of a string, number, boolean or null. An object or array gives undefined. */
export function scalarOf(node: Node): unknown {
  return node.value;
}

function explain({ error, offset, length }: ParseError, text: string): string {
  const code = printParseErrorCode(error);
  const found = text.slice(offset, offset + length);
  if (code === "CommaExpected") return `a comma is missing before ${printable(found)}`;
  if (/^['‘’“”„]/.test(found)) return `write ${printable(found)} in straight double quotes (")`;
  if (found.startsWith("```")) return "remove the ``` lines, which are Markdown's";
  if (/^(#|--)/.test(text.slice(offset, offset + 2))) return 'a comment starts with "//"';
  return EXPECTED[code] ?? `unexpected ${quote(found)}. Keys and text go in double quotes`;
}

export function offsetTooDeep(text: string): number | undefined {
  const scanner = createScanner(text, true);
  const open: string[] = [];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const token = text.charAt(scanner.getTokenOffset());
    if (token === "{" || token === "[") open.push(token === "{" ? "}" : "]");
    else if (token === open.at(-1)) open.pop();
    if (open.length > DEEPEST) return scanner.getTokenOffset();
  }
  return undefined;
}
