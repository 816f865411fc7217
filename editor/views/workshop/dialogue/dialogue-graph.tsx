import { Play } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { DialogueGraph, DialogueLink } from "../../../../src/protocol/dialogue.ts";
import { IconButton } from "../../../ui/button.tsx";
import { useWorkshop } from "../state/context.ts";
import { type Card, layOut, SIZE } from "./graph-layout.ts";

interface GraphProps {
  readonly graph: DialogueGraph;
  readonly zoom: number;
  /** The node that the preview is at. */
  readonly current: string | undefined;
  readonly onStart: (node?: string) => unknown;
}

export function Graph({ graph, zoom, current, onStart }: GraphProps): JSX.Element {
  const { cards, edges, width, height } = useMemo(() => layOut(graph), [graph]);
  const [pointed, setPointed] = useState<Card>();
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [scroller, card] = [root.current?.parentElement, cards.find(({ node }) => node && node.name === current)];
    if (!scroller || !card) return;
    const [x, y] = [card.x * zoom - scroller.scrollLeft, card.y * zoom - scroller.scrollTop];
    const isShown =
      x >= 0 && y >= 0 && x + SIZE.card * zoom <= scroller.clientWidth && y + SIZE.head <= scroller.clientHeight;
    if (!isShown) scroller.scrollBy(x - SIZE.across, y - SIZE.margin);
  }, [current]);
  const sizes = { "--head": `${SIZE.head}px`, "--words": `${SIZE.text}px`, "--row": `${SIZE.row}px` };
  return (
    <div
      ref={root}
      class="dialogue-graph"
      style={{ width: `${width}px`, height: `${height}px`, zoom: String(zoom), ...sizes }}
    >
      <svg width={width} height={height} aria-hidden="true">
        <marker id="dialogue-arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto">
          <path d="M0 0L8 4L0 8z" />
        </marker>
        {edges.map(({ from, to, path, isBack, isDead }, at) => (
          <path
            key={at}
            class="dialogue-edge"
            d={path}
            marker-end="url(#dialogue-arrow)"
            data-back={isBack || undefined}
            data-dead={isDead || (from.node && from.node.depth === undefined) || undefined}
            data-pointed={from === pointed || to === pointed || undefined}
          />
        ))}
      </svg>
      <ul aria-label="Nodes">
        {cards.map((card) => (
          <NodeCard
            key={card.node === undefined ? 0 : card.node.name}
            card={card}
            isCurrent={card.node !== undefined && card.node.name === current}
            onPoint={(isOver) => setPointed(isOver ? card : undefined)}
            onStart={() => onStart(card.node?.name)}
          />
        ))}
      </ul>
    </div>
  );
}

interface NodeCardProps {
  readonly card: Card;
  readonly isCurrent: boolean;
  readonly onPoint: (isOver: boolean) => void;
  readonly onStart: () => unknown;
}

function NodeCard({ card: { node, links, x, y, height }, isCurrent, onPoint, onStart }: NodeCardProps): JSX.Element {
  const { origins } = useWorkshop();
  const isUnreached = node !== undefined && node.depth === undefined;
  return (
    <li
      class="dialogue-node"
      aria-label={node ? `Node ${node.name}` : "Beginning"}
      aria-current={isCurrent}
      data-unreached={isUnreached || undefined}
      style={{ left: `${x}px`, top: `${y}px`, width: `${SIZE.card}px`, height: `${height}px` }}
      onPointerEnter={() => onPoint(true)}
      onPointerLeave={() => onPoint(false)}
    >
      <div class="dialogue-node-head">
        {node ? (
          <button type="button" class="dialogue-name" title="Show its code" onClick={() => origins.goTo(node.origin)}>
            {node.name}
          </button>
        ) : (
          <span class="dialogue-name faint">Beginning</span>
        )}
        {isUnreached && <span class="dialogue-unreached">unreachable</span>}
        <IconButton
          icon={Play}
          label={node ? `Start at ${node.name}` : "Start at the beginning"}
          once
          onClick={onStart}
        />
      </div>
      {node?.text && (
        <p class="dialogue-text" title={node.text}>
          {node.text}
        </p>
      )}
      <Row text={node?.effect} sort="effect" />
      {links.map((link, at) => (
        <Link key={at} link={link} />
      ))}
    </li>
  );
}

function Link({ link: { choice, condition, effect, to, isDead } }: { readonly link: DialogueLink }): JSX.Element {
  const words = choice ?? (isDead ? "never taken" : "then");
  return (
    <div class="dialogue-link" data-dead={isDead || undefined}>
      <p class="dialogue-row" title={choice}>
        <span class={choice === undefined ? "faint" : undefined}>{words}</span>
        <span class="faint">{to === undefined ? "ends" : `→ ${to}`}</span>
      </p>
      <Row text={condition} sort="condition" />
      <Row text={effect} sort="effect" />
    </div>
  );
}

function Row({
  text,
  sort,
}: {
  readonly text: string | undefined;
  readonly sort: "condition" | "effect";
}): JSX.Element | null {
  return text === undefined ? null : (
    <p class={`dialogue-row dialogue-${sort}`} title={text}>
      <span>{text}</span>
    </p>
  );
}
