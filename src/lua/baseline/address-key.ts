import type { Address, Step } from "./address.ts";

/** Text that tells an address from others, without the lines and digests that an edit changes. */
export function addressKey(address: Address): string {
  const steps: unknown[] = [];
  for (let at: Address | undefined = address; at !== undefined; at = at.parent) steps.push(lastingPart(at.step));
  return JSON.stringify(steps);
}

function lastingPart(step: Step): unknown {
  if (step[0] === "member" || step[0] === "function") return [step[1], step[2][0]];
  return step[0] === "local" || step[0] === "upvalue" ? step[1] : step.filter((part) => typeof part === "string");
}
