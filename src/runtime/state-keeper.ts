import type { Session } from "../api/session.ts";

/** Gives a function that puts every `state` back as it is now. */
export function stateKeeper({ sandbox, states }: Session): () => void {
  const handles = { name: (): undefined => undefined, find: (): undefined => undefined };
  const roots = [...states].map(([mod, table]) => ({ table, mod, path: "state" }));
  const { bytes } = sandbox.saveTables(roots, handles);
  const tables = roots.map(({ table }) => table);
  return () => sandbox.loadTables(bytes, tables, handles);
}
