import type { LuaValue } from "../../lua/values.ts";
import type { ClassDeclaration } from "../../protocol/declarations.ts";
import type { Schema, Schemas } from "../../protocol/schema.ts";
import { optional, t, type Typed, type Values, type ValuesOf } from "../../schema/types.ts";
import type { Session } from "../session.ts";

/**
 * When a function may be called. `loading`: only while mods load. `changing`: only where the world may change, so not
 * while loading, generating a level or drawing a panel. `testing`: only in a mod's tests. `always` is the default.
 */
export type Timing = "loading" | "changing" | "testing" | "always";

interface Documented<Params extends Schemas> {
  /** One line. */
  readonly doc: string;
  /** Lua that shows a typical call. */
  readonly example: string;
  /** In the order of the arguments. Each is checked before `run` sees it. */
  readonly params?: Params;
  readonly returns?: Schema | readonly Schema[];
  readonly when?: Timing;
}

/** A global function of the API. This one declaration gives its binding, checks, completion, stub and reference. */
export interface ApiFunction<Params extends Schemas = Schemas, Args = Values> extends Documented<Params> {
  readonly name: string;
  /** A script waits in it after `run`, and gets its results at a later go. */
  readonly waits?: boolean;
  /** The error for text after its last argument, where dropping that would lose something. */
  readonly surplus?: string;
  run(this: void, args: Args, session: Session): LuaValue | void;
}

export interface ApiMethod<Host, Params extends Schemas = Schemas, Args = Values> extends Documented<Params> {
  /** It changes only what players are told, so it works on one that `isGone`. */
  readonly tells?: boolean;
  run(this: void, self: Host, args: Args, session: Session): LuaValue | void;
}

export interface ApiProperty<Host, Value = unknown> {
  /** With its doc. */
  readonly schema: Typed<Value>;
  get(this: void, self: Host, session: Session): LuaValue;
  /** Makes it writable, where the world may change. */
  set?(self: Host, value: Value, session: Session): void;
}

/** How Lua sees the instances of a host class. */
export interface ApiClass<Host extends object = object> {
  readonly name: string;
  readonly doc: string;
  readonly type: abstract new (...args: never[]) => Host;
  readonly properties: Readonly<Record<string, ApiProperty<Host>>>;
  readonly methods: Readonly<Record<string, ApiMethod<Host>>>;
  /** Throws a `Mistake` for a handle that has outlived what it stood for. Its `valid` property is still answered. */
  assertValid?(self: Host): void;
  /** One more property that is still answered then. */
  readonly lasting?: string;
  /** For a handle that can still be read though what it stood for has gone. Changing it does nothing. */
  isGone?(self: Host): boolean;
  describe?(self: Host): string;
  /** Follows the error for a write to what is read-only. */
  readonly readOnlyHint?: string;
  /** Fields that depend on the instance. `set` gets the value unchecked. */
  readonly fields?: {
    readonly from: NonNullable<ClassDeclaration["alsoHas"]>;
    schemas(self: Host, session: Session): Schemas;
    get(self: Host, name: string, session: Session): unknown;
    set?(self: Host, name: string, value: unknown, session: Session): void;
    /** Whether, for now, an unknown field reads as nil and is no error. */
    mayLack?(session: Session): boolean;
  };
}

export function apiFunction<Params extends Schemas>(spec: ApiFunction<Params, ValuesOf<Params>>): ApiFunction {
  return spec;
}

/** `const { method, readOnly } = membersOf<Entity>()` declares members with their argument types inferred. */
export function membersOf<Host>(): {
  readonly method: <Params extends Schemas>(spec: ApiMethod<Host, Params, ValuesOf<Params>>) => ApiMethod<Host>;
  readonly readOnly: (schema: Schema, get: ApiProperty<Host>["get"]) => ApiProperty<Host>;
  readonly writable: <Value>(spec: Required<ApiProperty<Host, Value>>) => ApiProperty<Host>;
} {
  return { method: (spec) => spec, readOnly: (schema, get) => ({ schema, get }), writable: (spec) => spec };
}

/** An argument that may be left out, and is otherwise a table of named fields. */
export function optionalRecord<Fields extends Schemas>(
  name: string,
  doc: string,
  fields: Fields,
): Typed<ValuesOf<Fields> | undefined> {
  return optional(t.record(fields, name), doc);
}
