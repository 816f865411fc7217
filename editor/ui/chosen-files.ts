/** A file that the user dropped or picked. It is not read yet, so that its size can be checked first. */
export interface ChosenFile {
  /** The file's name or, inside a chosen folder, its path from that folder's name on. */
  readonly path: string;
  readonly file: File;
}

/** More than any mod holds. Walking stops here, so a home folder dropped by mistake is refused quickly. */
const MOST_WALKED = 20_000;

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
  const found: ChosenFile[] = [];
  const folders: FileSystemEntry[] = [];
  for (const item of transfer.items) {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (entry?.isDirectory) folders.push(entry);
    else if (file) found.push({ path: file.name, file });
  }
  for (const folder of folders) await walk(folder, found);
  return found;
}

async function walk(entry: FileSystemEntry, found: ChosenFile[]): Promise<void> {
  if (found.length > MOST_WALKED) throw new Error(`That folder holds more than ${MOST_WALKED} files.`);
  if (isFile(entry)) {
    const file = await new Promise<File>((resolve, reject) => entry.file(resolve, reject));
    found.push({ path: entry.fullPath.slice(1), file });
  } else if (isFolder(entry) && entry.name !== ".git") {
    const reader = entry.createReader();
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
      if (batch.length === 0) return;
      for (const child of batch) await walk(child, found);
    }
  }
}

function isFile(entry: FileSystemEntry): entry is FileSystemFileEntry {
  return entry.isFile;
}

function isFolder(entry: FileSystemEntry): entry is FileSystemDirectoryEntry {
  return entry.isDirectory;
}

export async function readBytes(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}
