import { bareName, modOf } from "../../protocol/ids.ts";
import { memo } from "../../protocol/memo.ts";
import type { Origin } from "../../protocol/problem.ts";
import type { Chunk } from "../chunks.ts";
import { FROZEN, IN_CACHE, isCached } from "../guards.ts";
import type { Machine } from "../machine.ts";
import { cellValue } from "../tables/cells.ts";
import { originOfField, originOfTable } from "../tables/origins.ts";
import { Table } from "../tables/table.ts";
import { forEachEntry, forEachField } from "../tables/traversal.ts";
import { Closure, copy, integer, NATIVE, Native, type Proto, TABLE, tableValue, Thread, type TValue } from "../vm.ts";
import { Address, isScalar, MOD_ROOTS, scalarText, type Step } from "./address.ts";
import { Baseline, type Place } from "./baseline.ts";
import { chunkAddress, codeAddress } from "./code.ts";
import { type Declaration, upvaluesOf } from "./declarations.ts";

/** Makes the heap as it is now the one that saves and resets start from. */
export function markLoaded(machine: Machine): void {
  const walk = new Walk(machine, (machine.baseline = new Baseline(machine)));
  for (const [mod, environment] of machine.environments) {
    for (const root of MOD_ROOTS)
      walk.add(tableValue(environment[root]), new Address(undefined, ["root", mod, root]), root === "state");
  }
  for (const [name, metatable] of machine.metatables) {
    walk.add(tableValue(metatable), new Address(undefined, ["registered", modOf(name), bareName(name)]));
  }
  walk.finish();
  machine.baseline.finishLoading();
}

/** A way to a value. */
interface Edge {
  readonly value: TValue;
  readonly address: Address;
  readonly isDefault: boolean;
  /** Where its field or variable was written. */
  readonly line?: Origin;
}

/** Ways to tables, in the order found. Of several in one file the first that was written stands, as in `b = a`. */
class Aliases {
  readonly #best = new Map<unknown, Edge>();
  readonly #tables: unknown[] = [];
  #taken = 0;

  add(edge: Edge): void {
    const [table, { line }] = [edge.value.value, edge];
    const known = this.#best.get(table);
    if (known === undefined) this.#tables.push(table);
    const rival = known?.line;
    const isEarlier = line && rival && line.mod === rival.mod && line.file === rival.file && line.line < rival.line;
    if (known === undefined || isEarlier) this.#best.set(table, edge);
  }

  take(): Edge | undefined {
    return this.#taken < this.#tables.length ? this.#best.get(this.#tables[this.#taken++]) : undefined;
  }
}

/**
 * Gives an address to all that can be reached and has none. A table gets that of the field or variable that its
 * constructor was written for, where there is one: an edit may point any other at something else.
 */
export class Walk {
  /** What has been found and not yet entered, and the other ways to tables: those outside `state`, and those in it. */
  readonly #found: [thing: object, place: Place][] = [];
  readonly #aliases = new Aliases();
  readonly #stateAliases = new Aliases();
  /** These are entered last, so that a table which is only in a cache is known for one. */
  readonly #caches: [Table, Place][] = [];
  readonly #cached = new Set<Table>();
  readonly #closures: Closure[] = [];
  readonly #locals: [Address, Declaration][] = [];

  /** With `onlyFile`, the functions and variables of other files have their names already. */
  constructor(
    private readonly machine: Machine,
    private readonly baseline: Baseline,
    private readonly onlyFile?: string,
  ) {}

  add(value: TValue, address: Address, isDefault = false): void {
    if (!this.#isNew(value)) return;
    const thing = value.value as object;
    const place = { address, number: this.baseline.places.size, isDefault: isDefault && value.type === TABLE };
    this.baseline.places.set(thing, place);
    this.#found.push([thing, place]);
  }

  finish(): void {
    for (let [entered, cache] = [0, 0]; ;) {
      while (entered < this.#found.length) this.#enter(...this.#found[entered++]!);
      const edge = this.#aliases.take() ?? this.#stateAliases.take();
      if (edge !== undefined) this.add(edge.value, edge.address, edge.isDefault);
      else if (cache < this.#caches.length) this.#enterCache(...this.#caches[cache++]!);
      else break;
    }
    // A function that is waiting in a coroutine can still assign to its own locals.
    const { coroutines, places, assignable } = this.baseline;
    const waiting = this.#found.flatMap(([thing]) =>
      thing instanceof Thread ? coroutines.get(thing)!.image.frames : [],
    );
    for (const slot of waiting.flatMap(({ slots }) => slots)) if (places.has(slot)) assignable.set(slot, copy(slot));
    this.#nameByFile();
  }

  /** A file's own functions and variables are known by their names, wherever they were found. */
  #nameByFile(): void {
    const { closures, locals, places } = this.baseline;
    for (const closure of this.#closures) {
      const { p } = closure;
      if (closures.get(p) === closure) places.get(closure)!.address.reroute(() => codeAddress(p), ["closure"]);
    }
    for (const [address, { chunk, name, line }] of this.#locals) {
      if (locals.get(localKey(chunk, name)) !== null) address.reroute(chunkAddress(chunk), ["local", name, line]);
    }
  }

  #isNamedByFile({ mod, file, loadedAt }: Chunk): boolean {
    return loadedAt === undefined && (this.onlyFile === undefined || this.onlyFile === `${mod}/${file}`);
  }

  #isNew(value: TValue): boolean {
    if (isScalar(value) || this.baseline.places.has(value.value as object)) return false;
    if (value.type === TABLE) {
      const { guard, maker = "" } = value.value;
      return guard !== FROZEN || this.machine.environments.get(maker)?.stringMetatable === value.value;
    }
    if (value.type === NATIVE) return this.machine.natives.nameOf(value.value) === undefined;
    return value.value !== this.machine.main;
  }

  #follow(value: TValue, from: Place, step: Step | (() => Step), line?: Origin, isDefault = false): void {
    const address = new Address(from.address, step);
    // A module that comes back from a save has no lines, and must get the same addresses.
    const made = value.type === TABLE && this.onlyFile === undefined ? originOfTable(value.value) : undefined;
    if (made === undefined || made === line) this.add(value, address, isDefault);
    else (from.isDefault ? this.#stateAliases : this.#aliases).add({ value, address, isDefault, line });
  }

  #enter(thing: object, place: Place): void {
    // A late module may have put a table in a cache that it keeps elsewhere too.
    if (thing instanceof Table && thing.guard === IN_CACHE && !this.#cached.has(thing)) thing.guard = undefined;
    if (thing instanceof Table && isCached(thing)) this.#caches.push([thing, place]);
    else if (thing instanceof Table) this.#enterTable(thing, place);
    else if (thing instanceof Closure) this.#enterClosure(thing, place);
    else if (thing instanceof Native) {
      thing.holds.forEach((held, at) => this.#addVariable(held, new Address(place.address, ["held", at]), undefined));
    } else if (thing instanceof Thread) {
      for (const [at, value] of this.baseline.addThread(thing).entries()) {
        if (this.#isNew(value)) this.#follow(value, place, ["held", at]);
      }
    }
  }

  #enterCache(table: Table, place: Place): void {
    forEachEntry(table, (_, value) => {
      if (value.type !== TABLE || !this.#isNew(value)) return;
      value.value.guard ??= IN_CACHE;
      this.#cached.add(value.value);
    });
    this.#enterTable(table, place);
  }

  #enterTable(table: Table, place: Place): void {
    const { baseline } = this;
    table.watcher = baseline.watcher;
    let members = 0;
    const member = (value: TValue, key: TValue): void => {
      const index = members++;
      if (!this.#isNew(value)) return;
      const step = (): Step => baseline.members(table).stepTo(index);
      this.#follow(value, place, step, originOfField(table, key), place.isDefault);
    };
    for (let index = 0; index < table.size; index++) member(cellValue(table.list, 2 * index), integer(index + 1));
    // What a file returned is known by that file, whatever the file calls it.
    const isModules = this.machine.environments.get(table.maker ?? "")?.modules === table;
    forEachField(table, (key, value) => {
      if (!isScalar(key)) return [key, value].forEach((part) => member(part, key));
      if (!this.#isNew(value)) return;
      const made = isModules && value.type === TABLE ? originOfTable(value.value) : undefined;
      this.#follow(value, place, ["key", scalarText(key)], made ?? originOfField(table, key), place.isDefault);
    });
    const metatable = table.metatable && tableValue(table.metatable);
    if (metatable && this.#isNew(metatable)) this.#follow(metatable, place, ["metatable"]);
  }

  #enterClosure(closure: Closure, place: Place): void {
    const { closures, files } = this.baseline;
    const { p, upvals } = closure;
    const { chunk } = p;
    if (this.#isNamedByFile(chunk)) {
      const file = `${chunk.mod}/${chunk.file}`;
      if (!files.has(file)) files.set(file, chunk.main);
      if (files.get(file) === chunk.main && outermostIn(chunk.main).has(p)) {
        closures.set(p, closures.has(p) ? null : closure);
        this.#closures.push(closure);
      }
    }
    for (const [at, declaration] of upvaluesOf(p).entries()) {
      const variable = upvals[at]!;
      if (this.baseline.places.has(variable)) continue;
      const { name, line } = declaration;
      const step: Step = ["upvalue", name, chunk.mod, chunk.file, chunk.origin(line).line];
      this.#addVariable(variable, new Address(place.address, step), declaration);
    }
  }

  /** Without a declaration, it is part of a native's state. */
  #addVariable(variable: TValue, address: Address, declaration: Declaration | undefined): void {
    const { places, assignable, locals } = this.baseline;
    const place: Place = { address, number: places.size, isDefault: false, declaration };
    places.set(variable, place);
    // A late module may capture a local of a function that is still running.
    if ((declaration?.isAssigned ?? true) || this.onlyFile !== undefined) assignable.set(variable, copy(variable));
    if (declaration?.isTopLevel && this.#isNamedByFile(declaration.chunk)) {
      const key = localKey(declaration.chunk, declaration.name);
      locals.set(key, locals.has(key) ? null : variable);
      this.#locals.push([address, declaration]);
    }
    if (this.#isNew(variable))
      this.#follow(copy(variable), place, ["value"], declaration?.chunk.origin(declaration.line));
  }
}

export function localKey({ mod, file }: { readonly mod: string; readonly file: string }, name: string): string {
  return `${mod}/${file} ${name}`;
}

const outermostIn = memo((main: Proto) => new Set(main.p));
