import type { HandleClass } from "../../lua/contract.ts";
import type { HostFunction, LuaValue } from "../../lua/values.ts";
import { toInteger } from "../../protocol/numeric.ts";
import { Mistake } from "../../protocol/problem.ts";
import { mayBeLeftOut, type Schema, type Schemas } from "../../protocol/schema.ts";
import { didYouMean } from "../../protocol/suggestion.ts";
import { own } from "../../schema/given.ts";
import { Action } from "../../sim/actions/action.ts";
import { Entity } from "../../sim/entity.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { Session } from "../session.ts";
import type { ApiClass, ApiFunction, ApiMethod, Timing } from "./declare.ts";
import { isLargeWhole, withIntegers } from "./integers.ts";

type Args = Record<string, unknown>;

const NO_ARGS: Args = {};

const NOT_NOW: Readonly<Record<Session["activity"], string>> = {
  loading: 'while mods load. Do it in a hook, or in on("start")',
  resolving: "in patch.each",
  generating: "in a layout, which can only draw on its grid",
  looking: "while a panel or a prompt is drawn, which must change nothing",
  playing: "during play",
};

export function assertTiming(session: Session, when: Timing, name: string): void {
  if (when === "changing" && session.activity !== "playing") {
    throw new Mistake(`${name} cannot be used ${NOT_NOW[session.activity]}.`);
  }
  if (when === "loading" && session.activity !== "loading") {
    throw new Mistake(`${name} can only be used while mods load, not ${NOT_NOW[session.activity]}.`);
  }
  if (when === "testing" && (session.tests === undefined || session.scripts.depth > 0)) {
    throw new Mistake(`${name} can only be used by the files in a mod's tests folder.`);
  }
}

export const IS_GONE = 'is gone: it died or was removed. Check its "valid" before using it.';

export function assertPresent(entity: Entity): void {
  if (entity.valid || entity.lastPlace !== undefined) return;
  const name = entity.source.id === "" ? "this entity" : `this ${entity.fields.name}`;
  throw new Mistake(`${name} ${IS_GONE}`);
}

/** Checks the arguments of a call, from the one at `first` on. */
function argumentReader(
  session: Session,
  name: string,
  params: Readonly<Record<string, Schema>>,
  first: number,
): (args: readonly LuaValue[]) => Args {
  const list = Object.entries(params).map(([key, schema]) => ({
    key,
    schema,
    what: `argument "${key}" of ${name}`,
    ...shortcutsOf(schema),
    skippable: mayBeLeftOut(schema) && schema.default === undefined,
  }));
  if (list.length === 0) return () => NO_ARGS;
  return (args) => {
    const read: Args = {};
    for (let index = 0; index < list.length; index++) {
      const param = list[index];
      const value = args[first + index];
      if (param === undefined || (value === undefined && param.skippable)) continue;
      read[param.key] = readArgument(session, param, value);
    }
    return read;
  };
}

/** The commonest arguments, which need less than the whole of `check`. */
interface Shortcuts {
  readonly takesAny: boolean;
  readonly takesEntity: boolean;
  readonly takesAction: boolean;
  readonly takesText: boolean;
  readonly takesTable: boolean;
  /** Those of the record that a table must be. */
  readonly fields: Schemas | undefined;
}

function shortcutsOf(schema: Schema): Shortcuts {
  const members = schema.type === "union" ? schema.of : [schema];
  const [first, second] = members.filter(({ type }) => type !== "handle");
  return {
    takesAny: schema.type === "any",
    takesEntity: members.some((member) => member.type === "handle" && member.class === "Entity"),
    takesAction: schema.type === "handle" && schema.class === "Action",
    takesText: first?.type === "string",
    takesTable: schema.type === "table",
    fields: first?.type === "record" && second === undefined ? first.fields : undefined,
  };
}

function readArgument(session: Session, param: Shortcuts & { schema: Schema; what: string }, value: LuaValue): unknown {
  if (value !== undefined && param.takesAny) return value;
  if (param.takesAction && value instanceof Action) return value;
  if (value instanceof Entity) {
    assertPresent(value);
    if (param.takesEntity) return value;
  } else if (typeof value === "string") {
    if (param.takesText && value.length <= LIMITS.textLength) return value;
  } else if (session.sandbox.isTable(value)) {
    if (param.takesTable) return value;
    if (param.fields !== undefined) return session.checkFields(param.fields, value, param.what);
  }
  return session.check(param.schema, value, param.what);
}

/** In a test, what a call sets off happens before the test's next line, as it would after an action. */
function settle(session: Session): void {
  if (session.tests !== undefined && session.scripts.depth === 0) session.currentWorld?.consequences.drain();
}

function functionReader(
  session: Session,
  { name, params = {}, surplus }: ApiFunction,
): (args: readonly LuaValue[]) => Args {
  const read = argumentReader(session, name, params, 0);
  const [namespace, member] = name.split(".");
  const count = Object.keys(params).length;
  if (member === undefined && surplus === undefined) return read;
  return (args) => {
    if (surplus !== undefined && typeof args[count] === "string") throw new Mistake(surplus);
    try {
      return read(args);
    } catch (error) {
      const hasColon = member !== undefined && args[0] === session.globalHandles.get(namespace ?? "");
      throw hasColon ? new Mistake(`${name} is no method. Call it with a dot, as in ${name}(...).`) : error;
    }
  };
}

export function bindFunction(session: Session, fn: ApiFunction): HostFunction {
  const { name, when = "always" } = fn;
  const read = functionReader(session, fn);
  const run = withIntegers<Args, Session, void>(fn.returns, fn.run);
  if (when === "always") return (args) => run(read(args), session);
  return (args) => {
    assertTiming(session, when, name);
    const result = run(read(args), session);
    settle(session);
    return result;
  };
}

function bindMethod(session: Session, api: ApiClass, key: string, method: ApiMethod<object>): HostFunction {
  const { when = "always" } = method;
  const name = `${api.name}:${key}`;
  const read = argumentReader(session, name, method.params ?? {}, 1);
  const run = withIntegers(method.returns, method.run);
  return (args) => {
    const self = args[0];
    if (!(self instanceof api.type))
      throw new Mistake(`${key} is a method. Call it with a colon, as in it:${key}(...).`);
    api.assertValid?.(self);
    if (when === "always") return run(self, read(args), session);
    assertTiming(session, when, name);
    if (api.isGone?.(self) && !method.tells) return nothingDone(method);
    const result = run(self, read(args), session);
    settle(session);
    return result;
  };
}

/** What a method gives when it has changed nothing. */
function nothingDone({ returns }: ApiMethod<object>): LuaValue {
  const type = returns !== undefined && "type" in returns ? returns.type : undefined;
  return type === "integer" ? 0 : type === "boolean" ? false : undefined;
}

/** Halving health or damage is too common to be an error for odd amounts. */
export function rounded(schema: Schema, value: unknown): unknown {
  return schema.type === "integer" && typeof value === "number" ? Math.round(value) : value;
}

export function bindClass(session: Session, api: ApiClass): HandleClass<object> {
  const properties = new Map(Object.entries(api.properties));
  const getters = new Map(
    [...properties].map(([key, { schema, get }]) => [key, withIntegers<object, Session, void>(schema, get)]),
  );
  const { fields } = api;
  const fieldNames = (self: object): string[] => Object.keys(fields?.schemas(self, session) ?? {});
  const assertField = (self: object, key: string): void => {
    if (fields !== undefined && own(fields.schemas(self, session), key) !== undefined) return;
    const known = [...properties.keys(), ...fieldNames(self), ...Object.keys(api.methods)];
    const hint = didYouMean(key, known) + (properties.has("data") ? ' Keep values of your own in its "data".' : "");
    throw new Mistake(`${api.describe?.(self) ?? api.name} has no "${key}".${hint}`);
  };
  return {
    name: api.name,
    methods: new Map(Object.entries(api.methods).map(([key, method]) => [key, bindMethod(session, api, key, method)])),
    get(self, key) {
      if (key !== "valid" && key !== api.lasting) api.assertValid?.(self);
      const getter = getters.get(key);
      if (getter !== undefined) return getter(self, session);
      const value = fields?.get(self, key, session);
      if (isLargeWhole(value) && own(fields?.schemas(self, session) ?? {}, key)?.type === "integer")
        return toInteger(value) ?? value;
      // All else that a plain object inherits is a function of the host's, which no field holds.
      if (value !== undefined && typeof value !== "function" && key !== "__proto__") return value;
      return fields?.mayLack?.(session) ? undefined : void assertField(self, key);
    },
    set(self, key, value) {
      api.assertValid?.(self);
      const property = properties.get(key);
      if (property === undefined) assertField(self, key);
      if (api.isGone?.(self)) return;
      if (property?.set !== undefined) {
        assertTiming(session, "changing", `Setting "${key}"`);
        property.set(self, session.check(property.schema, rounded(property.schema, value), `"${key}"`), session);
      } else if (property === undefined && fields?.set !== undefined) {
        fields.set(self, key, value, session);
      } else {
        throw new Mistake(`"${key}" of ${api.describe?.(self) ?? api.name} is read-only.${api.readOnlyHint ?? ""}`);
      }
      settle(session);
    },
    ...(fields && { keys: fieldNames }),
    describe: (self) => api.describe?.(self) ?? api.name,
  };
}
