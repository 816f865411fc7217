import { signal, useSignalEffect } from "@preact/signals";
import { Bug, Columns2, Copy, FilePlus, FolderPlus, Gamepad2, Pencil, Play, Trash2, Undo2 } from "lucide-preact";
import type { ComponentType, JSX } from "preact";
import { MANIFEST_PATH } from "../../../../src/formats/mod/mod-paths.ts";
import type { Workshop } from "../state/workshop.ts";
import type { Draft } from "../../../project/drafts/drafts-store.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { type FileAddress, fileKey } from "../../../project/drafts/file-address.ts";
import type { Source } from "../../../project/drafts/sources.ts";
import { DraftPicker, labelOf } from "./draft-picker.tsx";
import { FileActions } from "./file-actions.tsx";
import { FileTree } from "./file-tree.tsx";
import { askNewGame } from "./new-mod-dialog.tsx";
import { foldersAbove } from "../../../project/drafts/paths.ts";
import { type TreeRow, treeRows } from "./tree-rows.ts";
import "./files.css";

export function createFilesPane(workshop: Workshop): ComponentType {
  const { actions, drafts, sources, workspace } = workshop.project;
  const fileActions = new FileActions(workshop);
  /** By `fileKey`. Until it is toggled, a draft's folder is open and a read-only one is shut. */
  const expansion = signal<ReadonlyMap<string, boolean>>(new Map());

  function isExpanded(folder: FileAddress): boolean {
    return expansion.value.get(fileKey(folder)) ?? !sources.find(folder.source)?.readOnly;
  }

  function setExpanded(folders: readonly FileAddress[], expanded: boolean): void {
    expansion.value = new Map([...expansion.peek(), ...folders.map((folder) => [fileKey(folder), expanded] as const)]);
  }

  function toggle(row: TreeRow): void {
    setExpanded([row], !row.expanded);
  }

  function DraftFiles({ draft: { key, name, files } }: { readonly draft: Draft }): JSX.Element {
    const last = actions.nextToUndo();
    return (
      <>
        <div class="files-heading">
          <h2 class="caption">Files</h2>
          <IconButton icon={FilePlus} label="New file" onClick={() => fileActions.askNewFile(key, "")} />
          <IconButton icon={FolderPlus} label="New folder" onClick={() => fileActions.askNewFolder(key, "")} />
          <IconButton
            icon={Undo2}
            label={last ? `Undo: ${last}` : "Nothing to undo"}
            disabled={!last}
            onClick={() => actions.undo()}
          />
        </div>
        <FileTree
          label={`Files of ${name}`}
          rows={treeRows(key, [...files.keys()], emptyFoldersOf(key), isExpanded)}
          onToggle={toggle}
          actions={editButtons}
          onKey={editKey}
        />
      </>
    );
  }

  /** These can be edited like the one that the preview runs. */
  function OtherDrafts(): JSX.Element | null {
    const all = drafts.all.value;
    const rows = all
      .filter((each) => each !== workspace.draft.value)
      .flatMap((each) => rowsOf(each, labelOf(each, all)));
    if (rows.length === 0) return null;
    return (
      <>
        <div class="files-heading">
          <h2 class="caption">Other drafts</h2>
        </div>
        <FileTree label="Other drafts" rows={rows} onToggle={toggle} actions={editButtons} onKey={editKey} />
      </>
    );
  }

  function editButtons(row: TreeRow): JSX.Element {
    const { source, path, name } = row;
    return (
      <>
        {row.expanded === undefined ? (
          besideButton(row)
        ) : (
          <IconButton
            icon={FilePlus}
            label={`New file in ${name}`}
            onClick={() => fileActions.askNewFile(source, folderOf(row))}
          />
        )}
        {path === "" && (
          <IconButton icon={Play} label={`Run ${name} in the preview`} onClick={() => workspace.chooseDraft(source)} />
        )}
        {path !== "" && path !== MANIFEST_PATH && (
          <>
            <IconButton icon={Pencil} label={`Rename ${name} (F2)`} onClick={() => fileActions.askRename(row)} />
            <IconButton icon={Trash2} label={`Delete ${name} (Delete)`} onClick={() => fileActions.deletePath(row)} />
          </>
        )}
      </>
    );
  }

  function besideButton({ source, path, name }: TreeRow): JSX.Element {
    return (
      <IconButton
        icon={Columns2}
        label={`Open ${name} at the side`}
        onClick={() => workspace.openBeside({ source, path })}
      />
    );
  }

  function emptyFoldersOf(key: string): string[] {
    return fileActions.emptyFolders.value.filter(({ source }) => source === key).map(({ path }) => path);
  }

  function editKey({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent, row: TreeRow): boolean {
    const command = ctrlKey || metaKey;
    const prefix = folderOf(row);
    if (row.path !== "" && key === "F2") fileActions.askRename(row);
    else if (row.path !== "" && (key === "Delete" || (metaKey && key === "Backspace"))) fileActions.deletePath(row);
    else if (command && key.toLowerCase() === "z") actions[shiftKey ? "redo" : "undo"]();
    else if (!command && !altKey && key.toLowerCase() === "n")
      fileActions[shiftKey ? "askNewFolder" : "askNewFile"](row.source, prefix);
    else return false;
    return true;
  }

  function rowsOf({ key, files }: Source, name: string): TreeRow[] {
    const expanded = isExpanded({ source: key, path: "" });
    const inside = expanded ? treeRows(key, [...files.keys()], emptyFoldersOf(key), isExpanded) : [];
    return [
      { source: key, path: "", name, depth: 0, expanded },
      ...inside.map((row) => ({ ...row, depth: row.depth + 1 })),
    ];
  }

  function readButtons(row: TreeRow): JSX.Element | undefined {
    const { source, path } = row;
    if (row.expanded === undefined) return besideButton(row);
    const mod = path === "" ? sources.find(source) : undefined;
    return (
      mod && <IconButton icon={Copy} label={`Copy ${mod.name} to a draft`} onClick={() => actions.copyToDraft(mod)} />
    );
  }

  return function FilesPane(): JSX.Element {
    useSignalEffect(() => {
      if (!workspace.visit.value) return;
      const { source, path } = workspace.visit.value.file;
      setExpanded(
        ["", ...foldersAbove(path)].map((folder) => ({ source, path: folder })),
        true,
      );
    });
    return (
      <section class="pane files-pane" aria-label="Files">
        <DraftPicker />
        <div class="files-starts">
          <Button icon={Bug} onClick={() => askNewMonster(workshop)}>
            New monster
          </Button>
          <Button icon={Gamepad2} onClick={() => askNewGame(workshop)}>
            New game
          </Button>
        </div>
        <div class="files-scroll scrolls">
          {workspace.draft.value && <DraftFiles draft={workspace.draft.value} />}
          <OtherDrafts />
          <div class="files-heading">
            <h2 class="caption">Mods to read</h2>
          </div>
          <FileTree
            label="Mods to read"
            rows={sources.readOnly.value.flatMap((source) => rowsOf(source, source.name))}
            onToggle={toggle}
            actions={readButtons}
          />
        </div>
      </section>
    );
  };
}

/** The dialog brings the templates with it, which a first visit does not need. */
async function askNewMonster({ modal }: Workshop): Promise<void> {
  const { NewMonsterDialog } = await import("./new-monster-dialog.tsx");
  modal.value = <NewMonsterDialog />;
}

/** The folder that a row is or is in: empty, or with its slash. */
function folderOf({ path, name, expanded }: TreeRow): string {
  return expanded === undefined ? path.slice(0, -name.length) : path && `${path}/`;
}
