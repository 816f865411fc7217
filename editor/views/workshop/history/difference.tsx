import { structuredPatch } from "diff";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { decodeText, isBinary } from "../../../../src/formats/text/text.ts";

/** Comparing takes the square of this in steps. */
const MOST_CHANGED = 1500;
const MOST_SHOWN = 2000;

interface Line {
  readonly sign: string;
  readonly number?: number;
  readonly text: string;
}

/** The lines that turn one text into another, with a few around each. */
export function Difference({ from, to }: { readonly from: Uint8Array; readonly to: Uint8Array }): JSX.Element {
  const lines = useMemo(() => linesBetween(from, to), [from, to]);
  if (typeof lines === "string") return <p class="faint">{lines}</p>;
  return (
    <div class="difference scrolls" role="group" aria-label="What restoring would change" tabIndex={0}>
      {lines.slice(0, MOST_SHOWN).map(({ sign, number, text }, place) => (
        <div key={place} data-sign={sign}>
          <span class="difference-number">{number}</span>
          <span>{sign}</span>
          {sign === "+" ? <ins>{text}</ins> : sign === "-" ? <del>{text}</del> : <span>{text}</span>}
        </div>
      ))}
      {lines.length > MOST_SHOWN && <p class="faint">{lines.length - MOST_SHOWN} more lines are not shown.</p>}
    </div>
  );
}

function linesBetween(from: Uint8Array, to: Uint8Array): Line[] | string {
  if (isBinary(from) || isBinary(to)) return "This file is not text, so there are no lines to compare.";
  const options = { context: 3, maxEditLength: MOST_CHANGED };
  const patch = structuredPatch("", "", decodeText(from), decodeText(to), "", "", options);
  if (!patch) return `More than ${MOST_CHANGED.toLocaleString("en")} lines differ, which is too many to show.`;
  if (patch.hunks.length === 0) return "This version is the same as the file is now.";
  return patch.hunks.flatMap(({ oldStart, lines }, place): Line[] => {
    let number = oldStart;
    const shown = lines
      .filter((line) => !line.startsWith("\\"))
      .map((line) => ({
        sign: line.charAt(0),
        text: line.slice(1),
        ...(!line.startsWith("+") && { number: number++ }),
      }));
    return place === 0 ? shown : [{ sign: "⋯", text: "" }, ...shown];
  });
}
