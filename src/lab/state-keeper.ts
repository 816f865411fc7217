import type { Session } from "../api/session.ts";

/** Gives a function that puts every `state` back as it is now. */
export function stateKeeper({ sandbox, states }: Session): () => void {
  const handles = { name: (): undefined => undefined, find: (): undefined => undefined };
  const { bytes } = sandbox.saveTables(
    [...states].map(([mod, table]) => ({ table, mod, path: "state" })),
    handles,
  );
  return () => sandbox.loadTables(bytes, [...states.values()], handles);
}
