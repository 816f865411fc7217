import { type Signal, signal } from "@preact/signals";
import {
  ArrowDownToDot,
  ArrowUpFromDot,
  Bug,
  FastForward,
  type LucideIcon,
  RedoDot,
  Rewind,
  UndoDot,
  X,
} from "lucide-preact";
import type { JSX } from "preact";
import { formatOrigin } from "../../../../src/protocol/problem.ts";
import type { DebugMove, NodePath, PauseView } from "../../../../src/protocol/studio.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { OriginLink } from "../components/origin-link.tsx";
import type { Tool } from "../components/tool.ts";
import { LiveTree } from "../components/value-tree.tsx";
import { useProject } from "../../../project/project.ts";
import { useWorkshop } from "../state/context.ts";
import type { Workshop } from "../state/workshop.ts";
import { followPauses, MOVE_KEYS, MOVES } from "./follow-pauses.ts";
import "./debugger.css";

export function createDebuggerTool(workshop: Workshop): Tool {
  const opened = signal<readonly NodePath[]>(["Upvalues"]);
  return {
    title: "Debugger",
    Content: () => <Debugger opened={opened} />,
    count: () => workshop.project.breakpoints.all.value.length,
    follow: () => followPauses(workshop),
    roomy: true,
  };
}

const BUTTONS: Readonly<Record<DebugMove, readonly [LucideIcon, string]>> = {
  continue: [FastForward, "Continue"],
  over: [RedoDot, "Step over"],
  into: [ArrowDownToDot, "Step into"],
  out: [ArrowUpFromDot, "Step out"],
  back: [UndoDot, "Step back"],
  reverse: [Rewind, "Back to the last breakpoint"],
};

function Debugger({ opened }: { readonly opened: Signal<readonly NodePath[]> }): JSX.Element {
  const { breakpoints } = useProject();
  const workshop = useWorkshop();
  const pause = workshop.preview.pause.value;
  if (!pause && breakpoints.all.value.length === 0) {
    return (
      <EmptyState icon={Bug} title="Stop on any line, and step either way">
        Click left of a line's number, or press F9, in a behaviour, a corpse effect or a layout. Or open Why? on a
        monster, and debug the go that it has just had.
      </EmptyState>
    );
  }
  return (
    <div class="debugger">
      <div class="debugger-bar" role="toolbar" aria-label="Stepping">
        {MOVES.map((move) => (
          <IconButton
            key={move}
            icon={BUTTONS[move][0]}
            label={`${BUTTONS[move][1]} (${MOVE_KEYS[move]})`}
            disabled={!pause && move !== "continue" && move !== "reverse"}
            onClick={() => void workshop.debugger.move(move)}
          />
        ))}
        <Status pause={pause} />
      </div>
      <div class="scrolls">
        {pause && <Stack pause={pause} />}
        <Breakpoints />
      </div>
      <div class="debugger-values scrolls" role="group" aria-label="Variables" tabIndex={0}>
        <h3 class="caption">Variables</h3>
        {pause && (
          <LiveTree
            opened={opened}
            root={{ frame: workshop.debugger.stackDepth.value }}
            empty="This function has none."
          />
        )}
      </div>
    </div>
  );
}

function Status({ pause }: { readonly pause: PauseView | undefined }): JSX.Element {
  const workshop = useWorkshop();
  const [top] = pause?.stack ?? [];
  const refusal = workshop.preview.frame.value?.refusal;
  const replay = async (): Promise<void> => {
    const step = Math.max(0, (pause?.step ?? 0) - 1);
    await workshop.preview.pin(step);
    await workshop.preview.seek(step);
    await workshop.debugger.move(step === 0 ? "reverse" : "continue");
  };
  return (
    <div class="debugger-status" role="status">
      <p>
        {refusal && `${refusal} `}
        {!top && "Not stopped. Continue runs to a breakpoint; a layout's is behind you."}
        {top && `Stopped on line ${top.origin.line}`}
        {top && pause?.owner && ` for ${pause.owner}`}
        {top && pause?.returns && <b>, returning {pause.returns.join(", ") || "nothing"}</b>}
        {pause?.conditionError && <span data-severity="error">. The condition failed: {pause.conditionError}</span>}
        {pause?.outdated && <span data-severity="warning">, of the code before the last edit</span>}
      </p>
      {pause?.outdated && <Button onClick={() => void replay()}>Replay</Button>}
    </div>
  );
}

function Stack({ pause }: { readonly pause: PauseView }): JSX.Element {
  const { stackDepth } = useWorkshop().debugger;
  return (
    <>
      <h3 class="caption">Call stack</h3>
      <ol class="debugger-stack" aria-label="Call stack">
        {pause.stack.map(({ name, origin }, depth) => (
          <li key={depth}>
            <button type="button" aria-current={depth === stackDepth.value} onClick={() => (stackDepth.value = depth)}>
              {name} <span class="origin">{formatOrigin(origin)}</span>
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

function Breakpoints(): JSX.Element | null {
  const { breakpoints } = useProject();
  if (breakpoints.all.value.length === 0) return null;
  return (
    <>
      <h3 class="caption">Breakpoints</h3>
      <ul class="debugger-breakpoints" aria-label="Breakpoints">
        {breakpoints.all.value.map((breakpoint) => {
          const place = formatOrigin(breakpoint);
          return (
            <li key={place}>
              <OriginLink origin={breakpoint} />
              <input
                class="field"
                aria-label={`Condition of ${place}`}
                placeholder="Only if…"
                spellcheck={false}
                defaultValue={breakpoint.condition}
                onChange={(event) => breakpoints.setCondition(breakpoint, event.currentTarget.value)}
              />
              <IconButton icon={X} label={`Remove ${place}`} onClick={() => breakpoints.toggle(breakpoint)} />
            </li>
          );
        })}
      </ul>
    </>
  );
}
