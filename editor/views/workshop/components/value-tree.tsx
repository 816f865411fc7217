import type { Signal } from "@preact/signals";
import { ChevronDown, ChevronRight } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { InspectRoot, NodePath, ValueNode } from "../../../../src/protocol/studio.ts";
import { OriginLink } from "./origin-link.tsx";
import { useAnswer } from "./use-answer.ts";

interface BranchesProps {
  readonly nodes: readonly ValueNode[];
  readonly parent?: NodePath;
  readonly open: readonly NodePath[];
  readonly onOpen: (open: readonly NodePath[]) => void;
  /** Nodes that came without their children cannot be asked for them. */
  readonly isFixed?: boolean;
  /** What stands at the end of a node's row. */
  readonly actionOf?: (node: ValueNode) => ComponentChildren;
}

/** Values that are read afresh for each frame, as far as they are open. */
export function LiveTree(props: {
  /** The nodes that are open. They stay so from turn to turn, and from one entity to the next. */
  readonly opened: Signal<readonly NodePath[]>;
  readonly root: InspectRoot;
  readonly empty: string;
}): JSX.Element | null {
  const { opened, root, empty } = props;
  const open = opened.value;
  const nodes = useAnswer((studio) => studio.inspect(root, open), [JSON.stringify([root, open])]);
  if (!nodes) return null;
  if (nodes.length === 0) return <p class="tool-note">{empty}</p>;
  return <Branches nodes={nodes} open={open} onOpen={(paths) => (opened.value = paths)} />;
}

/** The values of one moment. */
export function FixedTree({ nodes }: { readonly nodes: readonly ValueNode[] }): JSX.Element {
  const [open, setOpen] = useState<readonly NodePath[]>([]);
  return <Branches nodes={nodes} open={open} onOpen={setOpen} isFixed />;
}

export function Branches(props: BranchesProps): JSX.Element {
  const { nodes, parent, open, onOpen, isFixed, actionOf } = props;
  return (
    <ul class="values">
      {nodes.map((node) => {
        const { name, text, type, origin, opens, children, variable } = node;
        const path = parent === undefined ? name : `${parent}\n${name}`;
        const isOpen = open.includes(path);
        const Arrow = isOpen ? ChevronDown : ChevronRight;
        const line = (
          <>
            {!(isFixed && parent === undefined) && <span class="value-name">{name}</span>}{" "}
            <span data-type={type}>{text}</span>
          </>
        );
        const toggle = (): void => onOpen(isOpen ? open.filter((other) => other !== path) : [...open, path]);
        return (
          <li key={variable ?? name}>
            <div class="value-row">
              {(isFixed ? children : opens) ? (
                <button type="button" class="value" aria-expanded={isOpen} onClick={toggle}>
                  <Arrow aria-hidden="true" />
                  {line}
                </button>
              ) : (
                <div class="value value-leaf">{line}</div>
              )}{" "}
              {origin && <OriginLink origin={origin} />}
              {actionOf?.(node)}
            </div>
            {isOpen && children && <Branches {...props} nodes={children} parent={path} />}
          </li>
        );
      })}
    </ul>
  );
}
