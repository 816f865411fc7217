import { addTo } from "../protocol/grouping.ts";
import { memo } from "../protocol/memo.ts";
import type { Conflict, ResolvePhase } from "../protocol/mods.ts";
import type { Origin } from "../protocol/problem.ts";
import type { Schemas } from "../protocol/schema.ts";
import type { FieldChange } from "../schema/definition.ts";
import { copyOf, isSameValue, own } from "../schema/given.ts";
import { engineAlias } from "../schema/namesakes.ts";
import { outdatedBy, pluralName } from "../schema/naming.ts";
import { applyOperation, applyOperations } from "../schema/operations.ts";
import type { Operation, Values } from "../schema/types.ts";
import { ENTITY_FIELDS } from "../sim/kinds/entity.ts";
import type { WrittenDefinition } from "./contributions.ts";
import type { Names } from "./names.ts";
import { BYTES, type MemoryBudget } from "./memory-budget.ts";

const NO_FIELDS: readonly string[] = [];

/** A definition while it is being resolved. */
export class PendingDefinition {
  /** False once definitions are frozen. */
  valid = true;
  /** The phase of resolving that `apply` records on each change. */
  phase: ResolvePhase = "inherited";
  lastChange: FieldChange | undefined;
  /** True while defaults are being applied, which only fill in fields that no mod has set. */
  isDefaulting = false;
  private layer: number;
  private readonly current: Record<string, unknown>;
  /** Operations on lists and maps wait until the field is read, so that many of them cost one copy. */
  private readonly pending = new Map<string, Operation[]>();
  readonly setBy: Map<string, Origin>;
  /** For each field, the other mods that changed it in this very definition, in order. */
  readonly changedBy = new Map<string, Origin[]>();
  readonly conflicts = new Map<string, Conflict>();
  /** The name before the layer that is being applied, and which of the fields that go with a name that layer gave. */
  private nameBefore: unknown;
  private givenWithName = NO_FIELDS;
  private readInLayer: Set<string> | undefined;

  constructor(
    readonly written: WrittenDefinition,
    readonly schemas: Schemas,
    private readonly names: Names,
    private readonly memory: MemoryBudget,
    parent: PendingDefinition | undefined,
  ) {
    memory.take(sizeOf(schemas).bytes, written);
    this.current = copyOf(parent?.values ?? defaultsOf(schemas));
    this.setBy = new Map(parent?.setBy);
    this.lastChange = parent?.lastChange;
    this.layer = parent?.layer ?? 0;
    this.nameBefore = this.current["name"];
  }

  get values(): Values {
    for (const field of this.pending.keys()) this.settle(field);
    return this.current;
  }

  /** Unsets one of the engine's fields, which a parent may have set. */
  disinherit(name: string): void {
    const field = engineAlias(name) in this.schemas ? engineAlias(name) : name;
    this.current[field] = this.schemas[field]?.default;
    this.setBy.delete(field);
  }

  /** Brings one field up to date, and gives the number of items that were copied for it. */
  settle(field: string): number {
    const [schema, operations] = [this.schemas[field], this.pending.get(field)];
    if (schema === undefined || operations === undefined) return 0;
    this.pending.delete(field);
    const value = (this.current[field] = applyOperations(schema, this.current[field], operations));
    const items = Array.isArray(value) ? value.length : Object.keys(value ?? {}).length;
    this.memory.take(items * (schema.type === "list" ? BYTES.item : BYTES.key), this.written);
    return items;
  }

  /** A field as `patch.each` reads it. Until the layer ends, `plural` is that of the name which the layer found. */
  read(field: string): unknown {
    this.settle(field);
    if (field !== "plural" || !this.isEntity) return this.current[field];
    return pluralName({ name: this.nameBefore ?? this.current["name"] ?? "", plural: this.current[field] });
  }

  noteRead(field: string): void {
    (this.readInLayer ??= new Set<string>()).add(field);
  }

  /** Whether the `patch.each` call under way has read a field. */
  wasRead(field: string): boolean {
    return this.readInLayer?.has(field) ?? false;
  }

  /** Call it after a definition's own fields, a patch or a `patch.each` call, as each may have changed its name. */
  endLayer(): void {
    const { current: values, setBy, phase, written, nameBefore, givenWithName } = this;
    this.nameBefore = values["name"];
    this.givenWithName = NO_FIELDS;
    this.readInLayer = undefined;
    const layer = this.layer++;
    for (const field of this.isEntity ? outdatedBy(nameBefore, values["name"]) : []) {
      const origin = setBy.get(field);
      const isGiven = givenWithName.includes(field);
      if (origin === undefined || (isGiven && nameBefore === undefined)) continue;
      const change = { id: written.id, phase, layer, field, origin, operation: { set: values[field] ?? false } };
      this.lastChange = { ...change, outdated: true, earlier: this.lastChange };
      if (isGiven) this.lastChange = { ...change, earlier: this.lastChange };
      else {
        values[field] = this.schemas[field]?.default;
        setBy.delete(field);
      }
    }
  }

  /** A mod's own kind may have a `plural` that means something else. */
  private get isEntity(): boolean {
    return this.schemas["plural"] === ENTITY_FIELDS.plural;
  }

  /** Applies a checked operation. `mod` is the one that asked for it. */
  apply(field: string, operation: Operation, origin: Origin, mod: string): void {
    const schema = own(this.schemas, field);
    if (schema === undefined) return;
    const { current, changedBy } = this;
    const isSet = operation.set !== undefined;
    if (isSet) this.settle(field);
    const before = current[field];
    if (!isSet && (schema.type === "list" || schema.type === "map")) addTo(this.pending, field, operation);
    else current[field] = applyOperation(schema, before, operation);
    this.setBy.set(field, origin);
    if (field === "plural" || field === "proper_name")
      this.givenWithName = [...new Set([...this.givenWithName, field])];
    const { phase, layer, written, lastChange, isDefaulting: isDefault } = this;
    this.lastChange = { id: written.id, phase, layer, field, origin, operation, isDefault, earlier: lastChange };
    if (this.names.sees(this.written.origin.mod, mod) && !changedBy.has(field)) return;

    const earlier = changedBy.get(field) ?? [];
    const overruled = earlier.filter((other) => !this.names.sees(mod, other.mod));
    // It is no conflict if this mod depends on every other mod that changed the field.
    if (isSet && overruled.length === 0) this.conflicts.delete(field);
    else if (isSet && !isSameValue(before, current[field])) {
      const { kind, id } = this.written;
      this.conflicts.set(field, { kind, id, field, setters: [...overruled, origin] });
    }
    changedBy.set(field, [...earlier.filter((other) => other.mod !== mod), origin]);
  }
}

const defaultsOf = memo((schemas: Schemas): Values =>
  Object.fromEntries(Object.entries(schemas).map(([name, field]) => [name, deepFreeze(field.default)])),
);

const sizeOf = memo((schemas: Schemas) => ({ bytes: Object.keys(schemas).length * BYTES.key }));

function deepFreeze(value: unknown): unknown {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}
