import type { ChosenFile } from "./chosen-folder.ts";

export type { ChosenFile };

/** Opens the browser's picker. Gives no files if the user cancels. */
export function pickFiles(options: { accept?: string; folder?: boolean; multiple?: boolean }): Promise<ChosenFile[]> {
  const input = document.createElement("input");
  input.type = "file";
  input.accept = options.accept ?? "";
  input.multiple = options.multiple ?? false;
  input.webkitdirectory = options.folder ?? false;
  return new Promise((resolve) => {
    input.addEventListener("cancel", () => resolve([]));
    input.addEventListener("change", () =>
      resolve([...(input.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }))),
    );
    input.click();
  });
}

/** The files of a drop, with folders walked. Call it during the event: the browser empties `transfer` afterwards. */
export async function droppedFiles(transfer: DataTransfer): Promise<ChosenFile[]> {
  const files: File[] = [];
  const folders: FileSystemDirectoryEntry[] = [];
  for (const item of transfer.items) {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (entry?.isDirectory) folders.push(entry as FileSystemDirectoryEntry);
    else if (file) files.push(file);
  }
  // What reads a folder is no part of a first visit.
  return (await import("./chosen-folder.ts")).listDropped(files, folders);
}

export async function readBytes(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}
