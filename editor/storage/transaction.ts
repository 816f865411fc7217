import { promisifyRequest } from "idb-keyval";

/** `T` is whatever the module that owns the key puts there. */
export interface Reader {
  get<T>(key: string): Promise<T | undefined>;
  /** The keys that start with `prefix`, in order. */
  keys(prefix: string): Promise<string[]>;
  entries<T>(prefix: string): Promise<Map<string, T>>;
}

export interface Writer extends Reader {
  put(key: string, value: unknown): void;
  delete(key: string): void;
}

/** Does the work in the transaction of `store`, and waits until the browser has committed it. */
export async function inTransaction<T>(store: IDBObjectStore, work: (writer: Writer) => T | Promise<T>): Promise<T> {
  const { transaction } = store;
  const ended = new Promise<DOMException | undefined>((resolve) => {
    transaction.addEventListener("complete", () => resolve(undefined));
    transaction.addEventListener("abort", () => resolve(transaction.error ?? new DOMException("", "AbortError")));
  });
  let value: T;
  try {
    value = await work(writerOf(store));
  } catch (error) {
    abort(transaction);
    throw transaction.error ?? error;
  }
  const error = await ended;
  if (error) throw error;
  return value;
}

function abort(transaction: IDBTransaction): void {
  try {
    transaction.abort();
  } catch {
    // The browser has already ended it.
  }
}

function writerOf(store: IDBObjectStore): Writer {
  const range = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const keys = async (prefix: string): Promise<string[]> =>
    (await promisifyRequest(store.getAllKeys(range(prefix)))).filter((key) => typeof key === "string");
  return {
    get: <T>(key: string) => promisifyRequest<T | undefined>(store.get(key)),
    keys,
    async entries<T>(prefix: string) {
      const [names, values] = await Promise.all([keys(prefix), promisifyRequest<T[]>(store.getAll(range(prefix)))]);
      return new Map(values.map((value, index) => [names[index] ?? prefix, value]));
    },
    put: (key, value) => void store.put(value, key),
    delete: (key) => void store.delete(key),
  };
}
