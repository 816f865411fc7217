import { exactJsonText } from "../../protocol/json-text.ts";
import { catchMistake } from "../../protocol/problem.ts";
import { dataOnly, type Given } from "../../schema/given.ts";
import type { Scope } from "../../schema/scope.ts";
import type { WrittenDefinition } from "../contributions.ts";
import type { CheckedField, Resolver } from "../resolver.ts";
import { type IdMatcher, lineMeanings } from "./monsters.ts";

/** Each lookup that checking a record can make, with its result as text. Undefined if it cannot be cached. */
const ANSWERS = {
  match: (resolver, mod, kind, name) => resolver.names.match(kind, name, mod),
  qualify: (resolver, mod, kind, name) => resolver.scope(mod).qualify(kind, name),
  params: (resolver, mod, kind, name) => textOf(resolver.scope(mod).paramsOf(kind, name)),
  fields: (resolver, _mod, kind) => textOf(resolver.fieldsOf(kind)),
  lines: (resolver, mod) => textOf(lineMeanings(resolver)(mod)),
} satisfies Record<string, (resolver: Resolver, mod: string, kind: string, name: string) => string | undefined>;

interface Asked {
  readonly question: keyof typeof ANSWERS;
  readonly kind: string;
  readonly name: string;
  readonly answer: string | undefined;
}

/** The cache. Its key is a record's fields, which stay the same object until the file changes. */
const known = new WeakMap<Given, { readonly asked: readonly Asked[]; readonly changes: readonly CheckedField[] }>();

/**
 * The checked fields of a data file's record. Most of a game is such records, so a load takes them from the last one
 * if the mods still give the same answer to everything that `check` asked of them.
 */
export function checkedRecord(
  { kind: own, origin: { mod }, given, fromFile }: WrittenDefinition,
  resolver: Resolver,
  check: (scope: Scope, match: IdMatcher) => readonly CheckedField[],
): readonly CheckedField[] {
  const last = known.get(given);
  if (last?.asked.every((asked) => stillHolds(asked, resolver, mod))) return last.changes;

  const asked: Asked[] = [];
  const ask = (question: Asked["question"], kind: string, name = ""): string | undefined => {
    const answer = ANSWERS[question](resolver, mod, kind, name);
    asked.push({ question, kind, name, answer });
    return answer;
  };
  const scope = resolver.scope(mod);
  const watched: Scope = {
    values: scope.values,
    qualify: (kind, name) => ask("qualify", kind, name) ?? name,
    paramsOf(kind, id) {
      ask("params", kind, id);
      return scope.paramsOf(kind, id);
    },
    fieldsOf(kind) {
      ask("fields", kind);
      return scope.fieldsOf(kind);
    },
  };
  const problems = resolver.faults.count;
  ask("fields", own);
  if (fromFile?.record !== undefined) ask("lines", own);
  const changes = check(watched, (kind, text) => ask("match", kind, text));
  const isSettled = resolver.faults.count === problems && asked.every(({ answer }) => answer !== undefined);
  if (isSettled) known.set(given, { asked, changes });
  return changes;
}

function stillHolds({ question, kind, name, answer }: Asked, resolver: Resolver, mod: string): boolean {
  return catchMistake(() => ANSWERS[question](resolver, mod, kind, name)) === answer;
}

const texts = new WeakMap<object, string | undefined>();

/** The value as JSON. Undefined if it holds a function or a handle, since those last for only one load. */
function textOf(value: object): string | undefined {
  if (!texts.has(value)) {
    let isData = true;
    const text = exactJsonText(value instanceof Map ? [...value] : value, (key, item: unknown) => {
      isData &&= dataOnly(key, item) !== null;
      return isData ? item : undefined;
    });
    texts.set(value, isData ? text : undefined);
  }
  return texts.get(value);
}
