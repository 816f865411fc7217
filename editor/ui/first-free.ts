/** The first of `wanted`, `wanted_2`, `wanted_3` and so on that is not taken. */
export function firstFree(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let number = 2; isTaken(name); number++) name = `${wanted}_${number}`;
  return name;
}
