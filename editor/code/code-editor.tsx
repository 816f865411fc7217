import { FileQuestionMark, FileVolume, Unplug } from "lucide-preact";
import type { JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { isSoundPath } from "../../src/formats/mod/mod-paths.ts";
import { needsConversion } from "../../src/formats/text/conversion.ts";
import { isBinary } from "../../src/formats/text/text.ts";
import { Button } from "../ui/button.tsx";
import { download } from "../ui/download.ts";
import { EmptyState } from "../ui/empty-state.tsx";
import { useAwaited } from "../ui/use-awaited.ts";
import { type FileAddress, fileKey, fileName } from "../project/drafts/file-address.ts";
import type { CodeEditorProps } from "./monaco-component.tsx";
import { LoadMonaco } from "./monaco-provider.tsx";
import { EncodingChoice } from "../project/encodings/encoding-choice.tsx";
import { useProject } from "../project/project.ts";
import "./code-editor.css";

/** An editor for one file, which fills its parent. Monaco loads after the rest of the view has been drawn. */
export function CodeEditor(props: CodeEditorProps): JSX.Element {
  const project = useProject();
  const load = useContext(LoadMonaco);
  const loaded = useAwaited(async () => ({ Editor: await load(project).catch(() => undefined) }), []);
  const bytes = project.sources.bytesAt(props.file);
  const name = fileName(props.file.path);
  const isUnconverted = useMemo(() => bytes !== undefined && needsConversion(name, bytes), [name, bytes]);
  const isSound = isSoundPath(name);
  if (bytes && isUnconverted) return <Unconverted key={fileKey(props.file)} file={props.file} bytes={bytes} />;
  if (bytes && (isSound || isBinary(bytes))) {
    const save = <Button onClick={() => download(name, bytes)}>Download</Button>;
    return (
      <EmptyState
        icon={isSound ? FileVolume : FileQuestionMark}
        title={`${name} is ${isSound ? "a sound" : "not text"}`}
        actions={save}
      >
        {isSound ? "Play it in the Sounds tool." : "It stays in the mod exactly as it is."}
      </EmptyState>
    );
  }
  if (!loaded) return <div class="code-editor" aria-busy="true" />;
  if (loaded.Editor) return <loaded.Editor {...props} />;
  const reload = <Button onClick={() => location.reload()}>Reload the page</Button>;
  return <EmptyState icon={Unplug} title="The code editor could not be fetched" actions={reload} />;
}

/** Stands in for the editor of a file that is not UTF-8, which typing would garble. */
function Unconverted({ file, bytes }: { readonly file: FileAddress; readonly bytes: Uint8Array }): JSX.Element {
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
