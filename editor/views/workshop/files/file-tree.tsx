import { ChevronDown, ChevronRight } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { fileKey, sameFile } from "../../../project/drafts/file-address.ts";
import { FileIcon } from "./file-icon.tsx";
import type { TreeRow } from "./tree-rows.ts";
import { useWorkshop } from "../state/context.ts";

interface FileTreeProps {
  readonly label: string;
  readonly rows: readonly TreeRow[];
  readonly onToggle: (row: TreeRow) => void;
  /** Buttons for the mouse, at the end of a row. */
  readonly actions: (row: TreeRow) => ComponentChildren;
  /** Gets the keys that the tree does not handle, and returns whether it handled one. */
  readonly onKey?: (event: KeyboardEvent, row: TreeRow) => boolean;
}

export function FileTree({ label, rows, onToggle, actions, onKey }: FileTreeProps): JSX.Element {
  const { project, origins } = useWorkshop();
  const { workspace } = project;
  const element = useRef<HTMLUListElement>(null);
  const [cursor, setCursor] = useState({ key: "", index: 0 });
  const found = rows.findIndex((row) => fileKey(row) === cursor.key);
  const current = found >= 0 ? found : Math.min(cursor.index, rows.length - 1);
  const focusRow = (index: number): void => element.current?.querySelectorAll("li")[index]?.focus();

  // When the row with the focus is deleted or renamed, the keyboard stays in the tree.
  const hadFocus = element.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) focusRow(current);
  });

  const activate = (row: TreeRow, focus: boolean): void =>
    row.expanded === undefined ? workspace.openFile({ source: row.source, path: row.path }, { focus }) : onToggle(row);

  const meaning = (key: string, row: TreeRow, index: number): (() => void) | undefined => {
    const go = (to: number) => (): void => focusRow(to);
    const parent = rows.findLastIndex((other, place) => place < index && other.depth < row.depth);
    if (key === "ArrowDown") return go(index + 1);
    if (key === "ArrowUp") return go(index - 1);
    if (key === "Home") return go(0);
    if (key === "End") return go(rows.length - 1);
    if (key === "ArrowRight")
      return row.expanded === false ? () => onToggle(row) : go(row.expanded ? index + 1 : index);
    if (key === "ArrowLeft") return row.expanded ? () => onToggle(row) : go(parent);
    return key === "Enter" || key === " " ? () => activate(row, key === "Enter") : undefined;
  };
  const press = (event: KeyboardEvent, row: TreeRow, index: number): void => {
    if (event.target !== event.currentTarget) return;
    const action = event.altKey ? undefined : meaning(event.key, row, index);
    action?.();
    if (action || onKey?.(event, row)) event.preventDefault();
  };

  return (
    <ul ref={element} class="tree" role="tree" aria-label={label}>
      {rows.map((row, index) => {
        const Chevron = row.expanded ? ChevronDown : ChevronRight;
        return (
          <li
            key={fileKey(row)}
            role="treeitem"
            aria-label={row.name}
            aria-level={row.depth + 1}
            aria-expanded={row.expanded}
            aria-selected={sameFile(row, workspace.activeFile.value)}
            tabIndex={index === current ? 0 : -1}
            style={{ "--depth": row.depth }}
            onFocus={() => setCursor({ key: fileKey(row), index })}
            onKeyDown={(event) => press(event, row, index)}
            onClick={() => activate(row, false)}
          >
            {row.expanded === undefined ? <FileIcon path={row.path} /> : <Chevron aria-hidden="true" />}
            <span class="tree-name truncated" title={row.path || row.name} data-severity={origins.worstIn(row)}>
              {row.name}
            </span>
            <span class="tree-actions" onClick={(event) => event.stopPropagation()}>
              {actions(row)}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
