import { expect, test } from "vitest";
import { FORMAT_TARGETS } from "./format-targets.ts";
import { fuzz, type Target } from "./fuzzer.ts";
import { mutateText } from "./mutate.ts";
import { RUNTIME_TARGETS } from "./runtime-targets.ts";

const seeds = (count: number) => Array.from({ length: count }, (_, index) => `ci-${index}`);

test.each([...FORMAT_TARGETS, ...RUNTIME_TARGETS])("no mutated $name crashes or hangs", (target) => {
  const { accepted, refused, findings } = fuzz(target, seeds(target.briefCases));
  expect(findings.map(({ seed, error }) => `npm run fuzz -- ${target.name} --case ${seed}\n${error}`)).toEqual([]);
  // Cases that all end one way would never get past the first check.
  expect(accepted).toBeGreaterThan(0);
  expect(refused).toBeGreaterThan(0);
});

test("a crash is found, and its seed gives the same input again", () => {
  const brittle: Target = {
    name: "brittle",
    briefCases: 20,
    generate: (roll) => mutateText(roll, "[1, 2]"),
    run: (input) => Array.isArray(JSON.parse(Buffer.from(input).toString())),
  };
  const [first] = fuzz(brittle, seeds(brittle.briefCases)).findings;
  expect(first?.error).toContain("SyntaxError");
  expect(fuzz(brittle, [first?.seed ?? ""]).findings[0]?.input).toEqual(first?.input);
});
