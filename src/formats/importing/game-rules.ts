import { findNodeAtLocation, getNodeValue, type JSONPath } from "jsonc-parser";
import * as z from "zod/mini";
import { errorOn, type LineProblem } from "../../protocol/problem.ts";
import { parseJsonTree } from "../text/json-tree.ts";

/** Without its arguments, as in `SHOOT(1d6)`. */
export function bareToken(token: string): string {
  return token.replace(/\(.*/s, "");
}

/** A regular expression for a whole token. */
export const PATTERN = z.pipe(
  z.string(),
  z.transform((source, { issues }) => {
    try {
      return new RegExp(`^(?:${source})$`);
    } catch {
      issues.push({ code: "custom", input: source });
      return z.NEVER;
    }
  }),
);

/** The game's names, each with a pattern. It is read as a function from a token to the first name that fits. */
export const TABLE = z.pipe(
  z.prefault(z.record(z.string(), PATTERN), {}),
  z.transform((patterns) => {
    const rows = Object.entries(patterns);
    return (token: string): string | undefined => {
      const bare = bareToken(token);
      return rows.find(([, pattern]) => pattern.test(bare))?.[0];
    };
  }),
);

/** Reads the text of a game's `import.json`. `page` is the one that describes the schema. */
export function readRules<Rules>(schema: z.ZodMiniType<Rules>, text: string, page: string): Rules | LineProblem[] {
  const { root, problems, lineAt } = parseJsonTree(text);
  if (problems.length > 0) return problems;
  const read = schema.safeParse(root ? getNodeValue(root) : {});
  return read.success
    ? read.data
    : read.error.issues.map((issue) => {
        const isUnknown = issue.code === "unrecognized_keys";
        const path = [...issue.path, ...(isUnknown ? issue.keys.slice(0, 1) : [])] as JSONPath;
        // A missing key is reported on the object that lacks it.
        const node = root && (findNodeAtLocation(root, path) ?? findNodeAtLocation(root, path.slice(0, -1)));
        const fault = isUnknown ? "an unknown key" : "missing or not valid";
        return errorOn(lineAt(node?.offset ?? 0), `"${path.join(".")}" is ${fault}. See ${page}.`);
      });
}
