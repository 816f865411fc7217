import { InvalidArgumentError, Option } from "commander";
import { randomInt } from "node:crypto";

/** What `modOption` and `setOption` give. */
export interface ModOptions {
  readonly mod?: readonly string[];
  readonly set?: readonly string[];
}

/** For a command that writes a file, with `--out` and `forceOption`. */
export interface WritingOptions extends ModOptions {
  readonly out?: string;
  readonly force?: boolean;
}

export const MOD_HELP = "a folder, a zip, or the id of a bundled mod";

export function modOption(purpose = "load this mod"): Option {
  return new Option("--mod <mod>", `${purpose}: ${MOD_HELP} (repeatable)`).argParser(collect);
}

export function setOption(): Option {
  return new Option("--set <id=value>", "give a mod's setting a value (repeatable)").argParser(collect);
}

export function seedOption(): Option {
  return new Option("--seed <seed>", "any text; without it, one is picked and shown");
}

export function forceOption(purpose = "replace a file that is not an earlier output of the same kind"): Option {
  return new Option("--force", purpose);
}

export function pickSeed(): string {
  return String(randomInt(1, 1_000_000_000));
}

/** A parser for an option's value. */
export function wholeNumber(least: number, most = 1_000_000_000): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function collect(value: string, earlier: readonly string[] | undefined): string[] {
  return [...(earlier ?? []), value];
}
