import { encodingBeside } from "../../../src/formats/text/conversion.ts";
import { decodeAs, encodeText, textProblem } from "../../../src/formats/text/text.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { showDialog } from "../../ui/show-dialog.ts";
import { EncodingChoice } from "./encoding-choice.tsx";

/** A dropped text file as UTF-8, after asking for its encoding if need be. Undefined if the user cancels. */
export async function asUtf8(name: string, bytes: Uint8Array): Promise<Uint8Array | undefined> {
  return (await convertDropped(name, bytes))?.bytes;
}

export interface ConvertedText {
  readonly bytes: Uint8Array;
  /** What it was converted from. */
  readonly encoding?: string | undefined;
}

/** The same, with the user's answer. `ofMainFile` is the answer for a file that refers to this one. */
export async function convertDropped(
  name: string,
  bytes: Uint8Array,
  ofMainFile?: string,
): Promise<ConvertedText | undefined> {
  if (textProblem(bytes) === undefined) return { bytes };
  const known = encodingBeside(bytes, ofMainFile);
  if (known !== undefined) return { bytes: encodeText(decodeAs(bytes, known)), encoding: known };
  return showDialog<ConvertedText | undefined>((close) => (
    <Dialog title={`The encoding of ${name}`} onClose={() => close(undefined)}>
      <EncodingChoice bytes={bytes} onConvert={(converted, encoding) => close({ bytes: converted, encoding })}>
        <Button onClick={() => close(undefined)}>Cancel</Button>
      </EncodingChoice>
    </Dialog>
  ));
}
