import type { JSX } from "preact";
import { EncodingChoice } from "../project/encodings/encoding-choice.tsx";
import type { FileAddress } from "../project/drafts/file-address.ts";
import { useProject } from "../project/project.ts";

/** Stands in for the editor of a file that is not UTF-8, which typing would garble. */
export function Unconverted({ file, bytes }: { readonly file: FileAddress; readonly bytes: Uint8Array }): JSX.Element {
  const { actions, drafts } = useProject();
  const { source, path } = file;
  const convert = (converted: Uint8Array, encoding?: string): void => {
    const text = encoding ? `Converted ${path} from ${encoding}.` : `Marked the bad characters of ${path}.`;
    actions.changeFiles(text, source, new Map([[path, converted]]));
  };
  return (
    <div class="code-unconverted">
      <EncodingChoice bytes={bytes} onConvert={drafts.find(source) && convert} />
    </div>
  );
}
