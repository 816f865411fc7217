import { SIZES } from "../limits.ts";
import { embedder, INTEGER, NIL, STRING, type TValue } from "../vm.ts";
import { appendCell, cellValue, identityOf, NO_CELLS, type TableCells } from "./cells.ts";

/** A record with more fields, or a longer name among them, gets a shape of its own. */
export const MOST_SHARED_KEYS = 32;
export const LONGEST_SHARED_KEY = 64;
/** In one sandbox. Keys that are worked out in play may take half, as they are often data and not names. */
const MOST_SHARED_SHAPES = 8192;
/** A shared shape is searched key by key this often before it gets a `Map`. Most are only passed through. */
const SEARCHES = 8;

export const ABSENT = -1;

/** Never reused, so that a cache may outlive its sandbox and hold only numbers. */
let lastId = 0;

/** Says where a table keeps the value of each key outside its list. Keys are in the order that they were added. */
export class Shape {
  /** Changes whenever what a cache has learnt stops being true. */
  id = ++lastId;
  /** At the same offsets as the table's values. */
  keys: TableCells = NO_CELLS;
  /** The offset past the last key. */
  end = 0;
  /** The offset of `__index`. */
  indexAt = ABSENT;
  /** Where `next` last stood. It is only a guess. */
  cursor = 0;
  /** A cache knows of a key that it lacks. */
  absenceCached = false;
  hasIntegers = false;
  /** The `end` at which removed keys are next swept out. */
  sweepAt = 32;
  private offsets: Map<unknown, number> | undefined = undefined;
  private transitions: Map<string, Shape> | undefined = undefined;
  private reorderings: Map<number, Shape> | undefined = undefined;
  private searches = 0;

  /** Records with the same keys share a shape, and those of one sandbox form a `tree`. Any other table owns its shape. */
  constructor(readonly tree: ShapeTree | undefined) {}

  offsetOf(identity: unknown): number {
    if (this.offsets !== undefined) return this.offsets.get(identity) ?? ABSENT;
    if (typeof identity !== "string" || this.end === 0) return ABSENT;
    if (this.end > 8 && ++this.searches > SEARCHES) return this.indexKeys().get(identity) ?? ABSENT;
    const { keys, end } = this;
    for (let at = 0; at < end; at += 2) if ((keys[at + 1] as { hash: string }).hash === identity) return at;
    return ABSENT;
  }

  /** The shape with one more key, which is this one if a table owns it. A `named` key is written in code. */
  with(key: TValue, named: boolean): Shape {
    if (this.tree === undefined) return this.add(key);
    if (key.type === STRING) {
      const { hash } = key.value;
      const known = this.transitions?.get(hash);
      if (known !== undefined) return known;
      const fits = hash.length <= LONGEST_SHARED_KEY && this.end < 2 * MOST_SHARED_KEYS;
      if (fits && this.tree.size < (named ? MOST_SHARED_SHAPES : MOST_SHARED_SHAPES / 2)) {
        const shape = this.copy(this.tree).add(key);
        this.tree.size++;
        (this.transitions ??= new Map()).set(hash, shape);
        return shape;
      }
    }
    return this.ownCopy().add(key);
  }

  /** The shape with the keys of this shared one, and the key `at` an offset last. */
  withLast(at: number, { root }: ShapeTree): Shape {
    const known = this.reorderings?.get(at);
    if (known !== undefined) return known;
    let shape = root;
    for (let other = 0; other < this.end; other += 2) {
      if (other !== at) shape = shape.with(cellValue(this.keys, other), false);
    }
    shape = shape.with(cellValue(this.keys, at), false);
    if (shape.tree !== undefined) (this.reorderings ??= new Map()).set(at, shape);
    return shape;
  }

  ownCopy(): Shape {
    embedder.meter.note(SIZES.ownShape + SIZES.ownKey * (this.end >> 1));
    const shape = this.copy(undefined);
    shape.indexKeys();
    return shape;
  }

  /** Makes an own shape lose a key. Its place stays empty. */
  forget(at: number): void {
    // A cache may know the place of a name.
    if (this.keys[at] === STRING) this.id = ++lastId;
    this.offsets?.delete(identityOf(cellValue(this.keys, at)));
    this.keys[at] = NIL;
    this.keys[at + 1] = null;
  }

  private add(key: TValue): Shape {
    const at = this.end;
    this.keys = appendCell(this.keys, at, key);
    this.end = at + 2;
    this.offsets?.set(identityOf(key), at);
    if (key.type === INTEGER) this.hasIntegers = true;
    else if (key.type === STRING) {
      if (key.value.hash === "__index") this.indexAt = at;
      if (this.absenceCached) this.id = ++lastId;
      this.absenceCached = false;
    }
    return this;
  }

  private copy(tree: ShapeTree | undefined): Shape {
    const shape = new Shape(tree);
    if (this.end > 0) shape.keys = this.keys.slice(0, this.end);
    shape.end = this.end;
    shape.indexAt = this.indexAt;
    return shape;
  }

  private indexKeys(): Map<unknown, number> {
    this.offsets = new Map();
    for (let at = 0; at < this.end; at += 2) this.offsets.set(identityOf(cellValue(this.keys, at)), at);
    return this.offsets;
  }
}

export function ownShape(): Shape {
  return new Shape(undefined).ownCopy();
}

export class ShapeTree {
  size = 0;
  /** That of a table with no keys outside its list. */
  readonly root: Shape = new Shape(this);
}
