/** A file of one mod. `source` is the key of a `Source`. */
export interface FileAddress {
  readonly source: string;
  readonly path: string;
}

export function sameFile(a: FileAddress | undefined, b: FileAddress | undefined): boolean {
  return a?.source === b?.source && a?.path === b?.path;
}

/** One string for each file, to key maps and lists by. */
export function fileKey({ source, path }: FileAddress): string {
  return `${source}/${path}`;
}

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
