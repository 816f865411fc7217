import type { HandleClass } from "./contract.ts";
import type { Machine } from "./machine.ts";
import type { Table, TValue } from "./vm.ts";

export interface HandleKind {
  readonly handles: HandleClass<object>;
  /** By name, in bytes. */
  readonly methods: ReadonlyMap<string, TValue>;
  /** Only names the class, for Fengari's messages. Lua never sees it. */
  readonly metatable: Table;
}

/** The userdata that stands for a host object. */
export class Handle {
  readonly metatable: Table;

  constructor(
    readonly host: object,
    readonly kind: HandleKind,
  ) {
    this.metatable = kind.metatable;
  }
}

/** For an object that has no handle yet. */
export function handleFor(machine: Machine, host: object): Handle {
  for (let type: unknown = Object.getPrototypeOf(host); type !== null; type = Object.getPrototypeOf(type)) {
    const kind = machine.handleKinds.get(type);
    if (kind === undefined) continue;
    const handle = new Handle(host, kind);
    machine.handles.set(host, handle);
    return handle;
  }
  throw new TypeError(`Lua cannot be given a ${host.constructor.name}: its class was not added to the sandbox`);
}
