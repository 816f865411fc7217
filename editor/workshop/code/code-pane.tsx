import { Copy, FileCode, Lock, X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { copyToDraft } from "../files/draft-actions.ts";
import { FileIcon } from "../files/file-icon.tsx";
import { problemsIn, worstIn } from "../origins.ts";
import { type FileAddress, fileKey, fileName, sameFile } from "../file-address.ts";
import { findSource } from "../sources.ts";
import { activeFile, closeFile, draft, openFile, tabs, visit } from "../workspace.ts";
import { CodeEditor } from "./code-editor.tsx";

export function CodePane(): JSX.Element {
  const file = activeFile.value;
  const source = file && findSource(file.source);
  return (
    <section class="code-pane" aria-label="Editor">
      <ul class="code-tabs" aria-label="Open files">
        {tabs.value.map((tab) => (
          <Tab key={fileKey(tab)} file={tab} active={sameFile(tab, file)} />
        ))}
      </ul>
      {source?.readOnly && (
        <div class="code-read-only">
          <Lock aria-hidden="true" />
          <p>{source.name} is read-only. Patch it from your mod, or work on a copy.</p>
          <Button look="quiet" icon={Copy} onClick={() => copyToDraft(source, file?.path)}>
            Copy to a draft
          </Button>
        </div>
      )}
      {file ? (
        <CodeEditor file={file} problems={problemsIn(file)} visit={visit.value} />
      ) : (
        <EmptyState icon={FileCode} title="No file is open">
          Choose one from the tree, or drop Lua, monster files, recipes, vaults or a zip anywhere here.
        </EmptyState>
      )}
    </section>
  );
}

function Tab({ file, active }: { readonly file: FileAddress; readonly active: boolean }): JSX.Element {
  const element = useRef<HTMLLIElement>(null);
  useEffect(() => {
    const tab = element.current;
    if (active)
      tab?.parentElement?.scrollTo({ left: tab.offsetLeft + tab.offsetWidth - tab.parentElement.clientWidth });
  }, [active]);
  const mod = findSource(file.source)?.name;
  const name = fileName(file.path);
  return (
    <li ref={element} class="code-tab" onAuxClick={(event) => event.button === 1 && closeFile(file)}>
      <button
        type="button"
        aria-current={active || undefined}
        title={`${mod}/${file.path}`}
        data-severity={worstIn(file)}
        onClick={() => openFile(file, { focus: true })}
      >
        <FileIcon path={file.path} />
        {name}
        {file.source !== draft.value?.key && <span class="code-tab-mod"> {mod}</span>}
      </button>
      <button type="button" class="code-tab-close" aria-label={`Close ${name}`} onClick={() => closeFile(file)}>
        <X aria-hidden="true" />
      </button>
    </li>
  );
}
