import { createStore, type UseStore } from "idb-keyval";
import { FORMAT, FORMAT_KEY, migrate } from "./migration.ts";
import { inTransaction, type Reader, type Writer } from "./transaction.ts";

export type { Reader, Writer };

export interface StorageFailure {
  readonly ok: false;
  readonly reason: "blocked" | "full";
  /** A whole sentence for the user. */
  readonly message: string;
}

export type Stored<T> = { readonly ok: true; readonly value: T } | StorageFailure;

const STORE = "entries";

const NEWER: StorageFailure = {
  ok: false,
  reason: "blocked",
  message: "A newer Tallow has taken over this browser's storage. Reload the page to update.",
};

/** One IndexedDB database of keys and values. It is opened on first use. */
export class Database {
  readonly #name: string;
  #connection: Promise<UseStore | undefined> | undefined;
  #persistence: Promise<boolean> | undefined;

  constructor(name: string) {
    this.#name = name;
  }

  /** Reads any number of keys as they stand at one moment. `work` may await only the reader. */
  read<T>(work: (reader: Reader) => Promise<T>): Promise<Stored<T>> {
    return this.#transact("readonly", work);
  }

  /**
   * Reads and writes any number of keys, all or nothing, with no other tab in between. `work` may await only the
   * writer: the browser ends a transaction that waits for anything else.
   */
  write<T>(work: (writer: Writer) => T | Promise<T>): Promise<Stored<T>> {
    return this.#transact("readwrite", work);
  }

  /** Asks the browser, once, not to clear our data when space runs low. Call it when the user has something to lose. */
  askForPersistence(): Promise<boolean> {
    // Pages that are not served securely have no `navigator.storage`.
    this.#persistence ??=
      "storage" in navigator ? navigator.storage.persist().catch(() => false) : Promise.resolve(false);
    return this.#persistence;
  }

  async #transact<T>(mode: IDBTransactionMode, work: (writer: Writer) => T | Promise<T>): Promise<Stored<T>> {
    let opened = false;
    try {
      const withStore = await (this.#connection ??= this.#connect());
      if (!withStore) return NEWER;
      const value = await withStore(mode, (store) => {
        opened = true;
        return inTransaction(store, work);
      });
      return { ok: true, value };
    } catch (error) {
      if (!opened) this.#connection = undefined;
      if (opened && !(error instanceof DOMException)) throw error;
      return failure(error);
    }
  }

  /** Opens the database, and brings it up to date. Gives nothing if a newer Tallow has. */
  async #connect(): Promise<UseStore | undefined> {
    const withStore = createStore(this.#name, STORE);
    const format = await withStore("readonly", (store) => {
      const { db } = store.transaction;
      // An open connection would hold up another tab that upgrades or deletes the database. The next use opens anew.
      db.addEventListener("versionchange", () => {
        db.close();
        this.#connection = undefined;
      });
      db.addEventListener("close", () => (this.#connection = undefined));
      return inTransaction(store, (reader) => reader.get<number>(FORMAT_KEY));
    });
    if (format !== undefined) return format > FORMAT ? undefined : withStore;
    // With no room to migrate in, all can still be read. The next visit tries again.
    await withStore("readwrite", (store) => inTransaction(store, migrate)).catch(() => undefined);
    return withStore;
  }
}

function failure(error: unknown): StorageFailure {
  // Only an upgrade takes the store away.
  if (error instanceof DOMException && error.name === "NotFoundError") return NEWER;
  return error instanceof DOMException && error.name === "QuotaExceededError"
    ? { ok: false, reason: "full", message: "The browser has no room left for Tallow's data." }
    : { ok: false, reason: "blocked", message: "The browser is blocking Tallow's storage." };
}
