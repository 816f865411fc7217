import type { World } from "./world.ts";

/** Text that changes whenever time passes, a die is rolled, or something is made or said. All of it is saved. */
export function worldStateKey({ seed, time, serial, streams }: World): string {
  const rolls = [...streams.byName.values()].flatMap((stream) => stream.state());
  return [seed, time, serial.entity, serial.group, serial.message, ...rolls].join(" ");
}
