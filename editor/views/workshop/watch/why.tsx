import {
  Ban,
  Bug,
  Check,
  CircleAlert,
  CornerDownRight,
  type LucideIcon,
  MessageCircleQuestionMark,
  Minus,
  Pause,
} from "lucide-preact";
import type { JSX } from "preact";
import type { Asking } from "../../../../src/protocol/studio.ts";
import { IconButton } from "../../../ui/button.tsx";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { OriginLink } from "../components/origin-link.tsx";
import { useAnswer } from "../components/use-answer.ts";
import { useWorkshop } from "../state/context.ts";

const VERDICTS: Readonly<Record<Asking["verdict"], readonly [LucideIcon, string]>> = {
  chose: [Check, "chose"],
  passed: [CornerDownRight, "passed"],
  refused: [Ban, "was refused"],
  failed: [CircleAlert, "failed"],
  skipped: [Minus, "skipped"],
  unasked: [Minus, "not reached"],
  paused: [Pause, "is paused"],
};

export function Why(): JSX.Element | null {
  const id = useWorkshop().selection.entity.value;
  const why = useAnswer(id === undefined ? undefined : (studio) => studio.why(id), [id]);
  if (!why) {
    return (
      <EmptyState
        icon={MessageCircleQuestionMark}
        title={id === undefined ? "Why did it do that?" : "It is not here on this turn"}
      >
        Click a monster to see which behaviours it asked, and what each answered.
      </EmptyState>
    );
  }
  const { name, definition, origin, note, goes, outdated } = why;
  return (
    <div class="why">
      <p>
        <b>{name}</b> is {definition} {origin && <OriginLink origin={origin} />}
      </p>
      {note && <p data-severity="warning">{note}</p>}
      {!note && goes.length === 0 && <p data-severity="warning">It has not had a go yet. Step a turn.</p>}
      {outdated && <p data-severity="warning">This ran before the last edit, so lines may have moved.</p>}
      {goes.map(({ turn, askings }, index) => (
        <ol key={index} aria-label={`Its go on the way to turn ${turn + 1}`}>
          {askings.map((asking) => (
            <Row key={asking.behaviour} asking={asking} />
          ))}
        </ol>
      ))}
    </div>
  );
}

function Row({
  asking: { behaviour, verdict, detail, waits, origin, began },
}: {
  readonly asking: Asking;
}): JSX.Element {
  const workshop = useWorkshop();
  const [Icon, words] = VERDICTS[verdict];
  return (
    <li data-verdict={verdict}>
      <Icon aria-hidden="true" />
      <p>
        <span class="why-behaviour">{behaviour}</span> {words}
        {detail && (verdict === "chose" || verdict === "refused" ? " " : ". ")}
        <span class="why-detail">{detail}</span> {waits && <span class="why-waits">{waits}</span>}
      </p>
      <OriginLink origin={origin} />
      {began ? (
        <IconButton icon={Bug} label={`Debug ${behaviour}`} onClick={() => void workshop.debugger.move(began)} />
      ) : (
        <span />
      )}
    </li>
  );
}
