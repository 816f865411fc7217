import { textProblem } from "../../../src/formats/text/text.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { showDialog } from "../../ui/show-dialog.ts";
import { EncodingChoice } from "./encoding-choice.tsx";

/** A dropped text file as UTF-8, after asking for its encoding if need be. Undefined if the user cancels. */
export async function asUtf8(name: string, bytes: Uint8Array): Promise<Uint8Array | undefined> {
  if (textProblem(bytes) === undefined) return bytes;
  return showDialog<Uint8Array | undefined>((close) => (
    <Dialog title={`The encoding of ${name}`} onClose={() => close(undefined)}>
      <EncodingChoice bytes={bytes} onConvert={close}>
        <Button onClick={() => close(undefined)}>Cancel</Button>
      </EncodingChoice>
    </Dialog>
  ));
}
