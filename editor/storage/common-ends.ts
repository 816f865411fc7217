/** How many items two sequences share at their start, and how many more at their end. */
export function commonEnds<Item>(a: ArrayLike<Item>, b: ArrayLike<Item>): [head: number, tail: number] {
  const shorter = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shorter && a[head] === b[head]) head++;
  while (head + tail < shorter && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return [head, tail];
}
