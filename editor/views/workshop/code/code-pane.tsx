import { Columns2, Copy, FileCode, History, Lock, Pencil, X } from "lucide-preact";
import type { ComponentType, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { isPicturePath } from "../../../../src/formats/mod/mod-paths.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { createBestiary } from "../bestiary/bestiary.tsx";
import { type FileAddress, fileKey, fileName, sameFile } from "../../../project/drafts/file-address.ts";
import { FileIcon } from "../files/file-icon.tsx";
import { showHistory } from "../history/history-dialog.tsx";
import { CodeEditor } from "../../../code/code-editor.tsx";
import { CodeMenu } from "./code-menu.tsx";
import type { EditorHost } from "../../../code/editor-host.ts";
import { PictureFile } from "../sprites/picture-file.tsx";
import { useWorkshop } from "../state/context.ts";
import type { Workshop } from "../state/workshop.ts";
import "../../../ui/toggle.css";
import "./code.css";

/** The middle of the Workshop: the open files or the bestiary, and the file at the side. */
export function createCodePane(workshop: Workshop, onSearch: (text?: string) => void): ComponentType {
  const { preview, origins } = workshop;
  const { actions, sources, workspace } = workshop.project;
  const host: EditorHost = {
    knowledge: () => preview.knowledge(),
    loaded: preview.running,
    sourceNamed: (mod) => origins.sourceNamed(mod),
    stoppedAt: workshop.debugger.stoppedAt,
    lintProblems: preview.output.lintProblems,
    onSearch,
  };
  const Bestiary = createBestiary(workshop);

  function HistoryButton({ file }: { readonly file: FileAddress }): JSX.Element | null {
    if (sources.find(file.source)?.readOnly) return null;
    return (
      <IconButton
        icon={History}
        label={`History of ${fileName(file.path)}`}
        onClick={() => showHistory(workshop, file)}
      />
    );
  }

  function FileEditor({ file }: { readonly file: FileAddress }): JSX.Element {
    const [source, own] = [sources.find(file.source), origins.draftFileOf(file)];
    return (
      <>
        {source?.readOnly && (
          <div class="code-read-only">
            <Lock aria-hidden="true" />
            <p>
              {source.name}{" "}
              {source.isRecorded
                ? "is shown as it was recorded."
                : "is read-only. Patch it from your mod, or work on a copy."}
            </p>
            {own ? (
              <Button look="quiet" icon={Pencil} onClick={() => workspace.openFile(own, { focus: true })}>
                Open it in your draft
              </Button>
            ) : (
              <Button look="quiet" icon={Copy} onClick={() => actions.copyToDraft(source, file.path)}>
                Copy to a draft
              </Button>
            )}
          </div>
        )}
        {isPicturePath(file.path) ? (
          <PictureFile file={file} />
        ) : (
          <CodeEditor file={file} host={host} problems={origins.problemsIn(file)} visit={workspace.visit.value} />
        )}
      </>
    );
  }

  return function CodePane() {
    const file = workspace.middle.value === "Code" ? workspace.activeFile.value : undefined;
    const beside = workspace.besideFile.value;
    return (
      <div class="code-panes">
        <section class="code-pane" aria-label="Editor">
          <div class="code-head">
            <div class="toggle-group" role="group" aria-label="Edit as">
              {(["Code", "Bestiary"] as const).map((name) => (
                <button
                  key={name}
                  type="button"
                  aria-pressed={workspace.middle.value === name}
                  onClick={() => (workspace.middle.value = name)}
                >
                  {name}
                </button>
              ))}
            </div>
            <ul class="code-tabs" aria-label="Open files">
              {workspace.tabs.value.map((tab) => (
                <Tab
                  key={fileKey(tab)}
                  file={tab}
                  active={sameFile(tab, file)}
                  onClose={() => workspace.closeFile(tab)}
                />
              ))}
            </ul>
            {file && <HistoryButton file={file} />}
            {file && (
              <IconButton
                icon={Columns2}
                label="Move this file to the side"
                onClick={() => workspace.openBeside(file)}
              />
            )}
            {file && <CodeMenu onSearch={onSearch} file={file} />}
          </div>
          {workspace.middle.value === "Bestiary" ? (
            <Bestiary />
          ) : file ? (
            <FileEditor file={file} />
          ) : (
            <EmptyState icon={FileCode} title="No file is open">
              Choose one from the tree, or drop Lua, monster files, recipes, vaults or a zip anywhere here.
            </EmptyState>
          )}
        </section>
        {beside && (
          <section class="code-pane" aria-label="At the side">
            <div class="code-head">
              <ul class="code-tabs">
                <Tab file={beside} active onClose={() => workspace.openBeside(undefined)} />
              </ul>
              <HistoryButton file={beside} />
              <CodeMenu onSearch={onSearch} file={beside} />
            </div>
            <FileEditor file={beside} />
          </section>
        )}
      </div>
    );
  };
}

interface TabProps {
  readonly file: FileAddress;
  readonly active: boolean;
  readonly onClose: () => void;
}

function Tab({ file, active, onClose }: TabProps): JSX.Element {
  const { project, origins } = useWorkshop();
  const { sources, workspace } = project;
  const element = useRef<HTMLLIElement>(null);
  useEffect(() => {
    const tab = element.current;
    if (active)
      tab?.parentElement?.scrollTo({ left: tab.offsetLeft + tab.offsetWidth - tab.parentElement.clientWidth });
  }, [active]);
  const { name: mod, isRecorded } = sources.find(file.source) ?? {};
  const name = fileName(file.path);
  return (
    <li ref={element} class="code-tab" onAuxClick={(event) => event.button === 1 && onClose()}>
      <button
        type="button"
        aria-current={active || undefined}
        title={`${mod}/${file.path}`}
        data-severity={origins.worstIn(file)}
        onClick={() => workspace.openFile(file, { focus: true })}
      >
        <FileIcon path={file.path} />
        {name}
        {file.source !== workspace.draft.value?.key && (
          <span class="code-tab-mod"> {isRecorded ? "recorded" : mod}</span>
        )}
      </button>
      <button type="button" class="code-tab-close" aria-label={`Close ${name}`} onClick={onClose}>
        <X aria-hidden="true" />
      </button>
    </li>
  );
}
