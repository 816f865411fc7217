import { signal } from "@preact/signals";
import { MANIFEST_PATH } from "../../../src/formats/mod-paths.ts";
import { encodeText } from "../../../src/formats/text.ts";
import { quote } from "../../../src/formats/wording.ts";
import type { ModFiles } from "../../../src/protocol/mods.ts";
import { draftStore } from "../../storage/drafts.ts";
import { notify } from "../../ui/notices.tsx";
import { modal } from "../modal.ts";
import type { FileAddress } from "../file-address.ts";
import { openFile } from "../workspace.ts";
import { moving, perform, replacing, type Step, together } from "./history.ts";
import { NameDialog } from "./name-dialog.tsx";
import { changesFor, changesProblem, freePath, movesFor, pathsUnder } from "./paths.ts";
import { kindOfFile, SUGGESTED_PATHS } from "./templates.ts";

/** A mod holds only files, so a folder that has none yet lasts as long as the page. */
export const newFolders = signal<readonly FileAddress[]>([]);

const NOTHING = new Uint8Array();

function filesOf(source: string): ModFiles {
  return draftStore.find(source)?.files ?? new Map();
}

function takenProblem(source: string, path: string): string | undefined {
  return pathsUnder(filesOf(source), path).length > 0 ? `The mod already has ${quote(path)}.` : undefined;
}

function changingFolders(change: (folders: readonly FileAddress[]) => readonly FileAddress[]): Step {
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
        perform(`Created ${path}.`, replacing(source, new Map([[path, encodeText(kindOfFile(path).text)]])));
        openFile({ source, path }, { focus: true });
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
          : (takenProblem(source, to) ?? changesProblem(filesOf(source), changesFor(filesOf(source), movesTo(to))))
      }
      onName={(to) => {
        if (to === from) return;
        perform(`Renamed ${from} to ${to}.`, together([moving(source, movesTo(to)), changingFolders(renamed(to))]));
      }}
    />
  );
}

export function deletePath(target: FileAddress): void {
  const { source, path } = target;
  if (path === MANIFEST_PATH) return keepManifest();
  const files = replacing(source, new Map(pathsUnder(filesOf(source), path).map((file) => [file, undefined])));
  const folders = changingFolders((all) => all.filter((folder) => !isWithin(folder, target)));
  perform(`Deleted ${path}.`, together([files, folders]));
}

function keepManifest(): void {
  notify({ text: `Every mod needs its ${MANIFEST_PATH}, under that name.` });
}
