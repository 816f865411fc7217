import { Pin, PinOff } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TimelineView } from "../../../../src/protocol/studio.ts";
import { IconButton } from "../../../ui/button.tsx";
import { useWorkshop } from "../state/context.ts";

/** The scrubber, with the pin, the edits and the first turn that differs marked on it. */
export function Timeline(): JSX.Element | null {
  const workshop = useWorkshop();
  // The thumb follows the pointer, and does not wait for the worker.
  const [held, setHeld] = useState<number>();
  const timeline = workshop.preview.timeline.value;
  if (!timeline) return null;
  const { first, last, shown, pin, replay, edits } = timeline;
  const drag = (step: number): void => {
    setHeld(step);
    void workshop.goToStep(step).then(() => setHeld((latest) => (latest === step ? undefined : latest)));
  };
  const mark = (kind: string, step: number): JSX.Element => (
    <i
      key={kind + step}
      data-mark={kind}
      style={{ left: `${((step - first.step) / (last.step - first.step || 1)) * 100}%` }}
    />
  );
  const isPinnedHere = pin?.step === shown.step;
  return (
    <div class="timeline" role="group" aria-label="Timeline">
      <IconButton
        icon={isPinnedHere ? PinOff : Pin}
        label={isPinnedHere ? "Unpin" : "Pin this turn: edits replay from here"}
        onClick={() => void workshop.preview.pin(isPinnedHere ? undefined : shown.step)}
      />
      <div class="timeline-track">
        <input
          type="range"
          aria-label="Turn"
          aria-valuetext={`Turn ${shown.turn} of ${last.turn}`}
          min={first.step}
          max={last.step}
          value={held ?? shown.step}
          onInput={(event) => drag(event.currentTarget.valueAsNumber)}
        />
        <div aria-hidden="true">
          {edits.map((step) => mark("edit", step))}
          {pin && mark("pin", pin.step)}
          {replay?.differs && mark("differs", replay.differs.step)}
        </div>
      </div>
      <span class="timeline-count">
        {shown.turn} / {last.turn}
      </span>
      <div class="timeline-note" role="status">
        <Note timeline={timeline} />
      </div>
    </div>
  );
}

function Note({ timeline: { pin, replay, shown, last } }: { readonly timeline: TimelineView }): JSX.Element | null {
  const workshop = useWorkshop();
  if (!pin)
    return shown.step < last.step ? <>Rewound. An edit replays from here; a move replaces what follows.</> : null;
  const differs = replay?.differs;
  const link = (text: string, go: () => Promise<void>): JSX.Element => (
    <button type="button" class="text-link" onClick={() => void go()}>
      {text}
    </button>
  );
  return (
    <>
      {link(`Pinned at turn ${pin.turn}`, () => workshop.goToStep(pin.step))}.{" "}
      {differs ? (
        <>{link(`First differs on turn ${differs.turn}`, () => workshop.goToStep(differs.step))}.</>
      ) : replay ? (
        "Every turn goes as it did."
      ) : (
        "An edit replays the turns after it."
      )}{" "}
      {link("Let go", () => workshop.preview.pin(undefined))}
    </>
  );
}
