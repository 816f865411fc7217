/** Which of some numbered things have been joined so far: a disjoint-set forest. */
export class DisjointSets {
  private readonly parents: Int32Array;

  constructor(count: number) {
    this.parents = new Int32Array(count);
    for (let member = 0; member < count; member++) this.parents[member] = member;
  }

  areJoined(one: number, other: number): boolean {
    return this.find(one) === this.find(other);
  }

  /** False if they were joined already. */
  join(one: number, other: number): boolean {
    const root = this.find(one);
    const otherRoot = this.find(other);
    this.parents[otherRoot] = root;
    return root !== otherRoot;
  }

  /** The member that stands for its whole set. */
  find(member: number): number {
    const { parents } = this;
    while (parents[member] !== member) member = parents[member] = parents[parents[member] ?? 0] ?? 0;
    return member;
  }
}
