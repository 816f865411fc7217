import { addTo, groupBy } from "../protocol/grouping.ts";
import { bareName } from "../protocol/ids.ts";
import { memo } from "../protocol/memo.ts";
import { formatOrigin, Mistake, type Origin, problemAt } from "../protocol/problem.ts";
import type { Schema, Schemas } from "../protocol/schema.ts";
import { memoOfText } from "../protocol/text-memo.ts";
import { assertKnownFields, check, checkOperation } from "../schema/check.ts";
import { copyOf, Given, isPlainObject, own } from "../schema/given.ts";
import { SchemaMismatch } from "../schema/mismatch.ts";
import { engineAlias, isOpenField } from "../schema/namesakes.ts";
import { isNumberField, rangeWarning } from "../schema/numbers.ts";
import type { Scope, ScriptValues } from "../schema/scope.ts";
import { type Operation, optional, t } from "../schema/types.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { Contributions, DeclaredField, FieldLayer, Patch, WrittenDefinition } from "./contributions.ts";
import { checkedRecord } from "./data/checked.ts";
import { editLayers } from "./data/monsters.ts";
import { PendingDefinition } from "./pending-definition.ts";
import type { Faults } from "./faults.ts";
import type { Names } from "./names.ts";
import { MemoryBudget } from "./memory-budget.ts";

/** What any definition may have besides the fields of its kind. None of them is inherited. */
export const META_FIELDS = {
  extends: optional(t.string(), "The id of the definition whose fields this one starts from."),
  abstract: optional(t.boolean(), "It is only there to be extended."),
  aliases: optional(t.list(t.string()), "Other names that it goes by in data files."),
};
const NO_PARAMS: Schemas = {};
const META_NAMES = Object.keys(META_FIELDS);

/** One checked field of a layer, and the line that wrote it. */
export interface CheckedField {
  readonly name: string;
  readonly operation: Operation;
  readonly line: Origin;
}

/** How a message to the mod at `origin` names a definition. */
function nameFor({ mod }: Origin, { kind, id, origin }: WrittenDefinition): string {
  return `${kind} "${mod === origin.mod ? bareName(id) : id}"`;
}

/** Works out each definition from its parent, its own fields and its patches, when it is first asked for. */
export class Resolver {
  private readonly schemas = new Map<string, Record<string, Schema>>();
  private readonly pendingDefinitions = new Map<WrittenDefinition, PendingDefinition>();
  private readonly patches = new Map<WrittenDefinition, Patch[]>();
  private readonly defaults = new Map<FieldLayer, CheckedField[]>();
  /** By the fields of a kind and by mod, what a definition with no parent starts from. */
  private readonly starts = memo((_: Schemas) => new Map<string, PendingDefinition | undefined>());
  private readonly fieldsByKind: ReadonlyMap<string, readonly DeclaredField[]>;
  private readonly defaultsByKind: ReadonlyMap<string, readonly FieldLayer[]>;
  private readonly memory = new MemoryBudget();
  /** What names mean to a mod while it loads. */
  readonly scope = memoOfText((mod) => this.newScope(mod, false));
  /** The same, but a full id may be of a mod that is no dependency. */
  private readonly wideScope = memoOfText((mod) => this.newScope(mod, true));
  private readonly chain: WrittenDefinition[] = [];

  constructor(
    private readonly contributions: Contributions,
    readonly names: Names,
    private readonly values: ScriptValues,
    readonly faults: Faults,
  ) {
    this.fieldsByKind = groupBy(contributions.fields, ({ kind }) => kind);
    this.defaultsByKind = groupBy(contributions.defaults, ({ kind }) => kind);
    for (const patch of contributions.patches) {
      const { kind, target, origin } = patch;
      faults.guard(origin, target, undefined, () => {
        addTo(this.patches, names.find(kind, target, origin.mod, { abstract: true }), patch);
      });
    }
  }

  private newScope(mod: string, anyMod: boolean): Scope {
    return {
      values: this.values,
      qualify: this.names.qualifier(mod, { anyMod }),
      fieldsOf: (kind) => this.fieldsOf(kind),
      paramsOf: (kind, id) => paramsIn(this.pending(this.written(kind, id)).values),
    };
  }

  /** The kind's own fields, and those that mods declared for it. */
  fieldsOf(kind: string): Schemas {
    let fields = this.schemas.get(kind);
    if (fields !== undefined) return fields;
    this.schemas.set(kind, (fields = copyOf(this.contributions.kind(kind).fields)));
    const declared = new Map<string, Origin>();
    for (const { name, origin, given } of this.fieldsByKind.get(kind) ?? []) {
      this.faults.guard(origin, `field "${name}"`, undefined, () => {
        const first = declared.get(name);
        const engines = first === undefined && isOpenField(kind, name) ? own(fields, name) : undefined;
        if (engines !== undefined) {
          fields[engineAlias(name)] = engines;
          this.names.fieldTakers.set(`${kind} ${name}`, origin.mod);
        } else if (Object.hasOwn(fields, name)) {
          throw new Mistake(
            `${kind} has a field "${name}" already${first ? `, from ${formatOrigin(first)}` : ""}. Choose another name.`,
          );
        }
        fields[name] = check(t.schema(), given, this.scope(origin.mod));
        declared.set(name, origin);
      });
    }
    // Checking a default can re-enter this method. A new object keeps what was cached meanwhile from being used.
    const finished = copyOf(fields);
    this.schemas.set(kind, finished);
    return finished;
  }

  /** The definitions of a kind, abstract ones too. */
  all(kind: string): PendingDefinition[] {
    return [...(this.contributions.written.get(kind)?.values() ?? [])].map((written) => this.pending(written));
  }

  /** Applies the fields that a mod gave. Each bad one is reported, and the others still apply. */
  apply(pending: PendingDefinition, layer: FieldLayer, anyMod = false): void {
    const { mod } = layer.origin;
    this.applyAll(pending, this.changesIn(pending, layer, anyMod ? this.wideScope(mod) : this.scope(mod)), mod);
  }

  private applyAll(pending: PendingDefinition, changes: readonly CheckedField[], mod: string): void {
    for (const { name, operation, line } of changes) {
      const schema = pending.schemas[name];
      const warning = isNumberField(schema) ? rangeWarning(name, schema, pending.read(name), operation) : undefined;
      if (warning !== undefined) this.faults.add(problemAt(line, warning, "warning"), mod);
      pending.apply(name, operation, line, mod);
    }
  }

  /** The defaults that a definition's mod sees. They are checked once, and applied once for each mod. */
  private startOf(written: WrittenDefinition, schemas: Schemas): PendingDefinition | undefined {
    const [starts, { mod }] = [this.starts(schemas), written.origin];
    if (starts.has(mod)) return starts.get(mod);
    let start: PendingDefinition | undefined;
    for (const layer of this.defaultsByKind.get(written.kind) ?? []) {
      if (!this.names.sees(mod, layer.origin.mod)) continue;
      start ??= new PendingDefinition(written, schemas, this.names, this.memory, undefined);
      const changes = this.defaults.get(layer) ?? this.changesIn(start, layer, this.scope(layer.origin.mod));
      this.defaults.set(layer, changes);
      this.applyAll(start, changes, layer.origin.mod);
    }
    starts.set(mod, start);
    return start;
  }

  /** The fields that the definition itself gives, checked. */
  private ownChanges(pending: PendingDefinition): readonly CheckedField[] {
    const { written } = pending;
    const { origin, given, fromFile } = written;
    const fields = { origin, given: given.without(...META_NAMES) };
    if (fromFile === undefined) return this.changesIn(pending, fields, this.scope(origin.mod), written);
    return checkedRecord(written, this, (scope, match) => {
      const lines = fromFile.record === undefined ? [] : editLayers(written, fromFile.record, this, match);
      return [...lines, fields].flatMap((layer) => this.changesIn(pending, layer, scope, written));
    });
  }

  private changesIn(
    pending: PendingDefinition,
    { origin, given }: FieldLayer,
    scope: Scope,
    about?: WrittenDefinition,
  ): CheckedField[] {
    const changes: CheckedField[] = [];
    try {
      assertKnownFields(pending.schemas, given);
    } catch (error) {
      this.faults.caught(error, origin, nameFor(origin, pending.written), about);
    }
    for (const key of given.named.keys()) {
      const name = this.names.fieldFor(pending.written.kind, key, origin.mod);
      const schema = own(pending.schemas, name);
      if (schema === undefined) continue;
      const written = given.originOf(key);
      const line = written?.mod === origin.mod ? written : origin;
      try {
        changes.push({ name, operation: checkOperation(schema, given, key, scope), line });
      } catch (error) {
        this.faults.caught(error, line, nameFor(origin, pending.written), about);
      }
    }
    return changes;
  }

  private written(kind: string, id: string): WrittenDefinition {
    const written = this.contributions.written.get(kind)?.get(id);
    if (written === undefined) throw new Mistake(`unknown ${kind} "${id}".`);
    return written;
  }

  private pending(written: WrittenDefinition): PendingDefinition {
    const known = this.pendingDefinitions.get(written);
    if (known !== undefined) return known;
    const { chain } = this;
    if (chain.includes(written)) {
      const path = [...chain.slice(chain.indexOf(written)), written].map(({ id }) => id).join(" -> ");
      throw new Mistake(`definitions depend on each other in a circle: ${path}.`);
    }
    if (chain.length > LIMITS.ancestry)
      throw new Mistake(`definitions can be at most ${LIMITS.ancestry} deep in their ancestry.`);
    chain.push(written);
    const pending = this.build(written);
    chain.pop();
    this.pendingDefinitions.set(written, pending);
    return pending;
  }

  private build(written: WrittenDefinition): PendingDefinition {
    const { kind, fromFile } = written;
    const patches = this.patches.get(written) ?? [];
    const parent = this.parentOf(written, patches);
    const schemas = this.fieldsOf(kind);
    const start = parent ?? this.startOf(written, schemas);
    const pending = new PendingDefinition(written, schemas, this.names, this.memory, start);
    // Two recipes or branches with one seed name would have the same levels.
    if (parent && (kind === "recipe" || kind === "branch")) pending.disinherit("seed_name");
    pending.phase = "own";
    this.applyAll(pending, this.ownChanges(pending), written.origin.mod);
    pending.endLayer();
    for (const [key, line] of fromFile?.lines ?? []) if (!pending.setBy.has(key)) pending.setBy.set(key, line);
    pending.phase = "patch";
    for (const patch of patches) {
      this.apply(pending, { origin: patch.origin, given: patch.given.without("extends") });
      pending.endLayer();
    }
    pending.phase = "each";
    return pending;
  }

  /** A patch may give a definition another parent. */
  private parentOf(written: WrittenDefinition, patches: readonly Patch[]): PendingDefinition | undefined {
    const { kind, id } = written;
    const layer = patches.findLast(({ given }) => given.named.has("extends")) ?? written;
    const { origin, given } = layer;
    if (!META_NAMES.some((name) => given.named.has(name))) return undefined;
    return this.faults.guard(origin, `${kind} "${bareName(id)}"`, layer === written ? written : undefined, () => {
      const meta = new Given([], new Map([...given.named].filter(([key]) => META_NAMES.includes(key))), given.originOf);
      const parent = check(t.record(META_FIELDS), meta, this.scope(origin.mod)).extends;
      try {
        if (parent === undefined) return undefined;
        const pending = this.pending(this.names.find(kind, parent, origin.mod, { abstract: true }));
        // Report the child of a bad record now, or each generation would take another attempt to load.
        const isOwnRecord = layer === written && written.fromFile && pending.written.origin.mod === origin.mod;
        if (isOwnRecord && this.faults.badRecords.has(pending.written)) {
          throw new Mistake(`${kind} "${parent}" has an error, and is left out. Mend that first.`);
        }
        return pending;
      } catch (error) {
        throw SchemaMismatch.from(error).under("extends", given.originOf("extends"));
      }
    });
  }
}

/** A definition's `params`, which its kind's schema has checked to be a map of schemas. */
export function paramsIn(fields: Readonly<Record<string, unknown>>): Schemas {
  const { params } = fields;
  return isPlainObject(params) ? schemasAmong(params) : NO_PARAMS;
}

const schemasAmong = memo((params: Readonly<Record<string, unknown>>) => {
  const schemas = Object.entries(params).filter(([, schema]) => isPlainObject(schema) && "type" in schema);
  return Object.fromEntries(schemas) as Schemas;
});
