import { signal } from "@preact/signals";
import { MANIFEST_PATH } from "../../../../src/formats/mod/mod-paths.ts";
import { encodeText } from "../../../../src/formats/text/text.ts";
import { quote } from "../../../../src/formats/text/wording.ts";
import type { ModFiles } from "../../../../src/protocol/mods.ts";
import { draftStore } from "../../../project/drafts/drafts.ts";
import { notify } from "../../../ui/notices.tsx";
import { modal } from "../modal.ts";
import type { FileAddress } from "../../../project/drafts/file-address.ts";
import { openFile } from "../../../project/drafts/workspace.ts";
import { NameDialog } from "../components/name-dialog.tsx";
import { changesFor, changesProblem, freePath, movesFor, pathsUnder } from "../../../project/drafts/paths.ts";
import { moving, replacing } from "../../../project/drafts/file-changes.ts";
import { kindOfFile, SUGGESTED_PATHS } from "./templates.ts";
import type { Extra } from "../../../project/drafts/undo-stack.ts";
import { perform } from "../../../project/drafts/undo.ts";

/** A mod holds only files, so a folder that has none yet lasts as long as the page. */
export const newFolders = signal<readonly FileAddress[]>([]);

const NOTHING = new Uint8Array();

function filesOf(source: string): ModFiles {
  return draftStore.find(source)?.files ?? new Map();
}

function takenProblem(source: string, path: string): string | undefined {
  return pathsUnder(filesOf(source), path).length > 0 ? `The mod already has ${quote(path)}.` : undefined;
}

/** Another tab may rename or delete it while a dialog is open. */
function goneProblem(target: FileAddress): string | undefined {
  const isThere =
    pathsUnder(filesOf(target.source), target.path).length > 0 ||
    newFolders.value.some((folder) => isWithin(folder, target));
  return isThere ? undefined : `${quote(target.path)} is no longer there.`;
}

function changingFolders(change: (folders: readonly FileAddress[]) => readonly FileAddress[]): Extra {
  return () => {
    const before = newFolders.value;
    newFolders.value = change(before);
    return changingFolders(() => before);
  };
}

function isWithin(folder: FileAddress, { source, path }: FileAddress): boolean {
  return folder.source === source && `${folder.path}/`.startsWith(`${path}/`);
}

/** `prefix` is empty, or a folder with its slash. */
export function askNewFile(source: string, prefix: string): void {
  const free = (path: string): string => freePath(filesOf(source).keys(), path);
  const usual = SUGGESTED_PATHS.find(({ path }) => prefix !== "" && path.startsWith(prefix));
  modal.value = (
    <NameDialog
      title="New file"
      label="Path"
      verb="Create"
      initial={free(usual?.path ?? `${prefix}module.lua`)}
      suggestions={SUGGESTED_PATHS.map(({ label, path }) => ({ label, path: free(path) }))}
      hint={(path) => kindOfFile(path).about}
      problem={(path) => takenProblem(source, path) ?? changesProblem(filesOf(source), new Map([[path, NOTHING]]))}
      onName={(path) => {
        const step = replacing(draftStore, source, new Map([[path, encodeText(kindOfFile(path).text)]]));
        if (perform(`Created ${path}.`, step)) openFile({ source, path }, { focus: true });
      }}
    />
  );
}

export function askNewFolder(source: string, prefix: string): void {
  modal.value = (
    <NameDialog
      title="New folder"
      label="Path"
      verb="Create"
      initial={prefix}
      hint={() => "A folder is stored once it holds a file."}
      problem={(path) =>
        takenProblem(source, path) ?? changesProblem(filesOf(source), new Map([[`${path}/file`, NOTHING]]))
      }
      onName={(path) =>
        perform(
          `Created ${path}/.`,
          [],
          changingFolders((all) => [...all, { source, path }]),
        )
      }
    />
  );
}

export function askRename(target: FileAddress): void {
  const { source, path: from } = target;
  if (from === MANIFEST_PATH) return keepManifest();
  const movesTo = (to: string): Map<string, string> => movesFor(filesOf(source), from, to);
  const renamed = (to: string) => (folders: readonly FileAddress[]) =>
    folders.map((folder) =>
      isWithin(folder, target) ? { source, path: to + folder.path.slice(from.length) } : folder,
    );
  modal.value = (
    <NameDialog
      title="Rename or move"
      label="Path"
      verb="Rename"
      initial={from}
      hint={(to) => (filesOf(source).has(from) ? kindOfFile(to).about : "Everything in the folder moves with it.")}
      problem={(to) =>
        to === from
          ? undefined
          : (goneProblem(target) ??
            takenProblem(source, to) ??
            changesProblem(filesOf(source), changesFor(filesOf(source), movesTo(to))))
      }
      onName={(to) => {
        const draft = draftStore.find(source);
        if (to === from || !draft) return;
        perform(`Renamed ${from} to ${to}.`, moving(draft, movesTo(to)), changingFolders(renamed(to)));
      }}
    />
  );
}

export function deletePath(target: FileAddress): void {
  const { source, path } = target;
  if (path === MANIFEST_PATH) return keepManifest();
  const files = new Map(pathsUnder(filesOf(source), path).map((file) => [file, undefined]));
  const folders = changingFolders((all) => all.filter((folder) => !isWithin(folder, target)));
  perform(`Deleted ${path}.`, replacing(draftStore, source, files), folders);
}

function keepManifest(): void {
  notify({ text: `Every mod needs its ${MANIFEST_PATH}, under that name.` });
}
