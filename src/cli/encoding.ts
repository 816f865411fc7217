import { InvalidArgumentError, Option } from "commander";
import { previewLines } from "../formats/text/conversion.ts";
import { encodingNamed, ENCODINGS } from "../formats/text/encodings.ts";
import { didYouMean } from "../protocol/suggestion.ts";

/** Its value is the encoding's standard name. */
export function encodingOption(description: string): Option {
  return new Option("--encoding <name>", description).argParser((label) => {
    const name = encodingNamed(label);
    if (name !== undefined) return name;
    const names = ENCODINGS.map((each) => each.name);
    throw new InvalidArgumentError(didYouMean(label, names).trim() || `Give one such as ${names.join(", ")}.`);
  });
}

/** Names the encoding, with a line by which the user can tell whether it was the right one. */
export function describeReading(file: string, bytes: Uint8Array, encoding: string): string {
  const [sample] = encoding.startsWith("utf-") ? [] : previewLines(bytes, encoding, 1);
  return `Read ${file} as ${encoding}.${sample ? ` Line ${sample.line} is: ${sample.text}` : ""}`;
}
