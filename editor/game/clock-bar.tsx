import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Controls } from "../../src/controls/controls.ts";
import { CLOCKS, type ClockView, PACES } from "../../src/protocol/clock.ts";
import type { Command } from "../../src/protocol/command.ts";
import type { Frame } from "../../src/protocol/frame.ts";
import { Button } from "../ui/button.tsx";
import { counted } from "../ui/counted.ts";
import { Speeds } from "./speeds.tsx";
import { Select } from "../ui/select.tsx";
import "./clock-bar.css";

interface ClockBarProps {
  readonly frame: Frame;
  readonly controls: Controls;
}

/** How time passes and whose go it is, for a game on any clock but `speed`. */
export function ClockBar({ frame, controls }: ClockBarProps): JSX.Element {
  const { clock, players, player, outcome } = frame;
  const { label, paced, takesTurns } = CLOCKS[clock.name];
  const send = (command: Command): void => controls.request({ send: command });
  const people = players.flatMap((each, seat) => (each.seat === "person" ? { ...each, seat } : []));
  const seats = people.map(({ name, seat, awaited }) => ({
    value: String(seat),
    label: awaited ? name : `${name} (waiting)`,
  }));
  // Under the other clocks a curtain hands the screen over. Under this one, whoever waits may stay to interrupt.
  const isWaiting = clock.name === "sequential_interrupts" && !players[player]?.awaited;
  const next = isWaiting ? people.find(({ awaited }) => awaited) : undefined;
  const isHeld = paced && controls.state.prompt?.view.type === "choice";
  const mostBehind = useRef(0);
  mostBehind.current = clock.behind === 0 ? 0 : Math.max(mostBehind.current, clock.behind);
  return (
    <div class="game-clock" role="group" aria-label="Clock">
      <strong>Turn {frame.turn}</strong>
      <span class="faint">{isHeld ? "Paused while you choose" : label}</span>
      {clock.turns && (
        <span>
          {clock.turns.held} of {clock.turns.cap} turns held
        </span>
      )}
      {clock.behind > 0 && !paced ? (
        <label class="game-catching-up">
          Catching up <progress max={mostBehind.current} value={mostBehind.current - clock.behind} />
          {counted(clock.behind, "turn")} to go
        </label>
      ) : (
        !paced && clock.wait !== undefined && <Countdown clock={clock} />
      )}
      <span class="game-clock-gap" />
      {people.length > 1 && (
        <Select
          label="Seat"
          value={String(player)}
          options={seats}
          onChoose={(seat) => controls.takeSeat(Number(seat))}
        />
      )}
      {paced && <Speeds speeds={PACES} chosen={clock.pace} onChoose={(pace) => send({ type: "pace", pace })} />}
      {next && (
        <Button look="primary" once onClick={() => controls.takeSeat(next.seat)}>
          Hand over to {next.name}
        </Button>
      )}
      {takesTurns && !next && (
        <Button
          look="primary"
          title="Enter"
          once={people.length > 1}
          disabled={outcome !== "playing" || !players[player]?.awaited || clock.turns?.held === 0}
          onClick={() => send({ type: "end_turn" })}
        >
          End turn
        </Button>
      )}
    </div>
  );
}

/** The clock's `wait` counts from when it was last told the time, so only a new figure restarts this. */
function Countdown({ clock: { wait = 0 } }: { readonly clock: ClockView }): JSX.Element {
  const due = useMemo(() => Date.now() + wait, [wait]);
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.round((due - Date.now()) / 1000));
  return <span>Next in {seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`}</span>;
}
