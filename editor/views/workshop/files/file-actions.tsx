import { signal } from "@preact/signals";
import { MANIFEST_PATH } from "../../../../src/formats/mod/mod-paths.ts";
import { newFileText } from "../../../../src/formats/recipe/seed-name.ts";
import { encodeText } from "../../../../src/formats/text/text.ts";
import { quote } from "../../../../src/formats/text/wording.ts";
import type { ModFiles } from "../../../../src/protocol/mods.ts";
import { notify } from "../../../ui/notices.tsx";
import type { FileAddress } from "../../../project/drafts/file-address.ts";
import { NameDialog } from "../components/name-dialog.tsx";
import { changesFor, changesProblem, freePath, movesFor, pathsUnder } from "../../../project/drafts/paths.ts";
import { moving } from "../../../project/drafts/file-changes.ts";
import { kindOfFile, SUGGESTED_PATHS } from "./templates.ts";
import type { UnstoredChange } from "../../../project/drafts/undo-stack.ts";
import type { Workshop } from "../state/workshop.ts";
import type { Project } from "../../../project/project.ts";

const NOTHING = new Uint8Array();

/** Creating, renaming and deleting from the file tree. */
export class FileActions {
  /** A mod holds only files, so a folder that has none yet lasts as long as the page. */
  readonly emptyFolders = signal<readonly FileAddress[]>([]);
  readonly #project: Project;
  readonly #modal: Workshop["modal"];

  constructor({ project, modal }: Workshop) {
    this.#project = project;
    this.#modal = modal;
  }

  /** `prefix` is empty, or a folder with its slash. */
  askNewFile(source: string, prefix: string): void {
    const { actions, workspace } = this.#project;
    const free = (path: string): string => freePath(this.#filesOf(source).keys(), path);
    const usual = SUGGESTED_PATHS.find(({ path }) => prefix !== "" && path.startsWith(prefix));
    this.#modal.value = (
      <NameDialog
        title="New file"
        label="Path"
        verb="Create"
        initial={free(usual?.path ?? `${prefix}module.lua`)}
        suggestions={SUGGESTED_PATHS.map(({ label, path }) => ({ label, path: free(path) }))}
        hint={(path) => kindOfFile(path).about}
        problem={(path) =>
          this.#takenProblem(source, path) ?? changesProblem(this.#filesOf(source), new Map([[path, NOTHING]]))
        }
        onName={(path) => {
          const text = newFileText(this.#project.drafts.find(source)?.name ?? "", path, kindOfFile(path).text);
          const changes = new Map([[path, encodeText(text)]]);
          if (actions.changeFiles(`Created ${path}.`, source, changes))
            workspace.openFile({ source, path }, { focus: true });
        }}
      />
    );
  }

  askNewFolder(source: string, prefix: string): void {
    const adding = (path: string): UnstoredChange => this.#changingFolders((all) => [...all, { source, path }]);
    this.#modal.value = (
      <NameDialog
        title="New folder"
        label="Path"
        verb="Create"
        initial={prefix}
        hint={() => "A folder is stored once it holds a file."}
        problem={(path) =>
          this.#takenProblem(source, path) ??
          changesProblem(this.#filesOf(source), new Map([[`${path}/file`, NOTHING]]))
        }
        onName={(path) => this.#project.actions.perform(`Created ${path}/.`, [], adding(path))}
      />
    );
  }

  askRename(target: FileAddress): void {
    const { source, path: from } = target;
    if (from === MANIFEST_PATH) return keepManifest();
    const movesTo = (to: string): Map<string, string> => movesFor(this.#filesOf(source), from, to);
    const renamed = (to: string) => (folders: readonly FileAddress[]) =>
      folders.map((folder) =>
        isWithin(folder, target) ? { source, path: to + folder.path.slice(from.length) } : folder,
      );
    this.#modal.value = (
      <NameDialog
        title="Rename or move"
        label="Path"
        verb="Rename"
        initial={from}
        hint={(to) =>
          this.#filesOf(source).has(from) ? kindOfFile(to).about : "Everything in the folder moves with it."
        }
        problem={(to) =>
          to === from
            ? undefined
            : (this.#goneProblem(target) ??
              this.#takenProblem(source, to) ??
              changesProblem(this.#filesOf(source), changesFor(this.#filesOf(source), movesTo(to))))
        }
        onName={(to) => {
          const draft = this.#project.drafts.find(source);
          if (to === from || !draft) return;
          const folders = this.#changingFolders(renamed(to));
          this.#project.actions.perform(`Renamed ${from} to ${to}.`, moving(draft, movesTo(to)), folders);
        }}
      />
    );
  }

  deletePath(target: FileAddress): void {
    const { source, path } = target;
    if (path === MANIFEST_PATH) return keepManifest();
    const files = new Map(pathsUnder(this.#filesOf(source), path).map((file) => [file, undefined]));
    const folders = this.#changingFolders((all) => all.filter((folder) => !isWithin(folder, target)));
    this.#project.actions.changeFiles(`Deleted ${path}.`, source, files, folders);
  }

  #filesOf(source: string): ModFiles {
    return this.#project.drafts.find(source)?.files ?? new Map();
  }

  #takenProblem(source: string, path: string): string | undefined {
    return pathsUnder(this.#filesOf(source), path).length > 0 ? `The mod already has ${quote(path)}.` : undefined;
  }

  /** Another tab may rename or delete it while a dialog is open. */
  #goneProblem(target: FileAddress): string | undefined {
    const isThere =
      pathsUnder(this.#filesOf(target.source), target.path).length > 0 ||
      this.emptyFolders.value.some((folder) => isWithin(folder, target));
    return isThere ? undefined : `${quote(target.path)} is no longer there.`;
  }

  #changingFolders(change: (folders: readonly FileAddress[]) => readonly FileAddress[]): UnstoredChange {
    return () => {
      const before = this.emptyFolders.value;
      this.emptyFolders.value = change(before);
      return this.#changingFolders(() => before);
    };
  }
}

function isWithin(folder: FileAddress, { source, path }: FileAddress): boolean {
  return folder.source === source && `${folder.path}/`.startsWith(`${path}/`);
}

function keepManifest(): void {
  notify({ text: `Every mod needs its ${MANIFEST_PATH}, under that name.` });
}
