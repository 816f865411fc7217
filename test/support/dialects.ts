import { readdirSync, readFileSync } from "node:fs";
import { BESTIARY_NAME } from "../../src/formats/importing/readers.ts";

const FOLDER = "test/formats/dialects";

/** A sample of each dialect: two invented monsters, and the files beside them. */
export const DIALECT_SAMPLES = readdirSync(FOLDER).map((name) => {
  const paths = readdirSync(`${FOLDER}/${name}`);
  return {
    name,
    main: paths.find((path) => BESTIARY_NAME.test(path)) ?? "",
    encoding: { "hengband-euc-jp": "euc-jp", "hengband-shift-jis": "shift_jis" }[name] ?? "utf-8",
    files: Object.fromEntries(paths.map((path) => [path, readFileSync(`${FOLDER}/${name}/${path}`)])),
  };
});

export function dialectSample(name: string) {
  return DIALECT_SAMPLES.find((sample) => sample.name === name)!;
}
