import { signal } from "@preact/signals";
import type { Problem } from "../../src/protocol/problem.ts";

/** What reading the files on screen has found, and running them has not. */
export const lintProblems = signal<readonly Problem[]>([]);
