import type { HandleClass } from "./contract.ts";
import type { Machine } from "./machine.ts";
import type { Table } from "./tables/table.ts";

export interface HandleKind {
  readonly machine: Machine;
  readonly handles: HandleClass<object>;
  readonly methods: Table;
  /** Only names the class, for messages. Lua never sees it. */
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

/** Every action and event gets a handle, and a `WeakMap` entry would cost more than the hook that it is made for. */
const HANDLE_OF = Symbol("handle");

interface Handled {
  [HANDLE_OF]?: Handle;
}

export function knownHandle(machine: Machine, host: Handled): Handle | undefined {
  const handle = host[HANDLE_OF];
  return handle?.kind.machine === machine ? handle : undefined;
}

/** For an object that has no handle yet. */
export function handleFor(machine: Machine, host: Handled): Handle {
  for (let type: unknown = Object.getPrototypeOf(host); type !== null; type = Object.getPrototypeOf(type)) {
    const kind = machine.handleKinds.get(type);
    if (kind === undefined) continue;
    return (host[HANDLE_OF] = new Handle(host, kind));
  }
  throw new TypeError(`Lua cannot be given a ${host.constructor.name}: its class was not added to the sandbox`);
}
