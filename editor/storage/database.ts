import { createStore, promisifyRequest } from "idb-keyval";

export interface StorageFailure {
  readonly ok: false;
  readonly reason: "blocked" | "full";
  /** A whole sentence for the user. */
  readonly message: string;
}

export type Stored<T> = { readonly ok: true; readonly value: T } | StorageFailure;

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

const STORE = "entries";

let withStore = createStore("tallow", STORE);

/** Call it before anything is read. */
export function chooseDatabase(name: string): void {
  withStore = createStore(name, STORE);
}

/** Reads any number of keys as they stand at one moment. `work` may await only the reader. */
export function read<T>(work: (reader: Reader) => Promise<T>): Promise<Stored<T>> {
  return transact("readonly", work);
}

/**
 * Reads and writes any number of keys, all or nothing, with no other tab in between. `work` may await only the
 * writer: the browser ends a transaction that waits for anything else.
 */
export function write<T>(work: (writer: Writer) => T | Promise<T>): Promise<Stored<T>> {
  return transact("readwrite", work);
}

let persistence: Promise<boolean> | undefined;

/** Asks the browser, once, not to clear our data when space runs low. Call it when the user has something to lose. */
export function askForPersistence(): Promise<boolean> {
  // Pages that are not served securely have no `navigator.storage`.
  persistence ??= "storage" in navigator ? navigator.storage.persist().catch(() => false) : Promise.resolve(false);
  return persistence;
}

async function transact<T>(mode: IDBTransactionMode, work: (writer: Writer) => T | Promise<T>): Promise<Stored<T>> {
  let opened = false;
  try {
    const value = await withStore(mode, (store) => {
      opened = true;
      return finish(store, work);
    });
    return { ok: true, value };
  } catch (error) {
    if (opened && !(error instanceof DOMException)) throw error;
    return failure(error);
  }
}

async function finish<T>(store: IDBObjectStore, work: (writer: Writer) => T | Promise<T>): Promise<T> {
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

function failure(error: unknown): StorageFailure {
  return error instanceof DOMException && error.name === "QuotaExceededError"
    ? { ok: false, reason: "full", message: "The browser has no room left for Tallow's data." }
    : { ok: false, reason: "blocked", message: "The browser is blocking Tallow's storage." };
}
