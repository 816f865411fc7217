/** A file that the user dropped or picked. It is not read yet, so that its size can be checked first. */
export interface ChosenFile {
  /** The file's name or, inside a chosen folder, its path from that folder's name on. */
  readonly path: string;
  readonly file: File;
}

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

export async function readBytes(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}
