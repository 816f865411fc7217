import { createContext, Script } from "node:vm";
import { rollFrom, type Roll } from "./mutate.ts";

/** Far more than any case needs, even on a busy machine. */
const HANG_MILLISECONDS = 20_000;

export interface Target {
  readonly name: string;
  /** How many cases the test suite runs. */
  readonly briefCases: number;
  generate(roll: Roll): Uint8Array;
  /** Says whether the input was accepted, and throws when a promise is broken. */
  run(input: Uint8Array): boolean;
}

interface Finding {
  /** Passing this to `fuzz` again gives the same input. */
  readonly seed: string;
  readonly input: Uint8Array;
  readonly error: string;
}

export interface Tally {
  accepted: number;
  refused: number;
  readonly findings: Finding[];
}

/** Runs one case for each seed. A script's timeout is the one way to end a loop on this same thread. */
export function fuzz(target: Target, seeds: Iterable<string>): Tally {
  const tally: Tally = { accepted: 0, refused: 0, findings: [] };
  const [script, context] = [new Script("run()"), createContext()];
  for (const seed of seeds) {
    const input = target.generate(rollFrom(seed));
    context.run = (): boolean => target.run(input);
    try {
      tally[script.runInContext(context, { timeout: HANG_MILLISECONDS }) === true ? "accepted" : "refused"]++;
    } catch (error) {
      tally.findings.push({ seed, input, error: (error instanceof Error && error.stack) || String(error) });
    }
  }
  return tally;
}
