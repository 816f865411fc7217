import { type FileAddress, fileName } from "../../../project/drafts/file-address.ts";
import { foldersAbove } from "../../../project/drafts/paths.ts";
import { groupBy } from "../../../../src/protocol/grouping.ts";

/** A line of a file tree. The row of a whole mod has an empty `path`. */
export interface TreeRow extends FileAddress {
  readonly name: string;
  readonly depth: number;
  /** Absent for a file. */
  readonly expanded?: boolean;
}

const byName = new Intl.Collator("en", { numeric: true }).compare;

/** The rows that show, from the top: in each folder its folders, then its files. */
export function treeRows(
  source: string,
  files: readonly string[],
  emptyFolders: readonly string[],
  isExpanded: (folder: FileAddress) => boolean,
): TreeRow[] {
  const folders = new Set([...files, ...emptyFolders.map((path) => `${path}/`)].flatMap(foldersAbove));
  const sorted = [...[...folders].toSorted(byName), ...files.toSorted(byName)];
  const children = groupBy(sorted, (path) => foldersAbove(path).at(-1) ?? "");
  const rowsIn = (parent: string, depth: number): TreeRow[] =>
    (children.get(parent) ?? []).flatMap((path) => {
      const expanded = folders.has(path) ? isExpanded({ source, path }) : undefined;
      return [{ source, path, name: fileName(path), depth, expanded }, ...(expanded ? rowsIn(path, depth + 1) : [])];
    });
  return rowsIn("", 0);
}
