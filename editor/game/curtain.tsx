import type { JSX } from "preact";
import type { ControlState } from "../../src/controls/state.ts";
import type { Frame } from "../../src/protocol/frame.ts";
import { Button } from "../ui/button.tsx";

/** The state to render. During a hand-over it has no player's secrets, as Tab or a screen reader would find them. */
export function curtained(state: ControlState): ControlState {
  const { frame, bindings, handOver } = state;
  if (handOver === undefined) return state;
  const blank: Frame = {
    ...frame,
    outcome: "playing",
    map: undefined,
    dialogue: undefined,
    panels: [],
    log: [],
    commands: [],
  };
  return { frame: blank, bindings, intro: [], handOver };
}

interface CurtainProps {
  readonly players: Frame["players"];
  /** Whom the screen waits for. */
  readonly seat: number;
  readonly onSeat: (seat: number) => void;
}

/** The hand-over screen. Another person may be the one in front of it, as after a reload, so each can take their own seat. */
export function Curtain({ players, seat, onSeat }: CurtainProps): JSX.Element {
  const others = players.flatMap(({ name, seat: who }, at) => (who === "person" && at !== seat ? { name, at } : []));
  return (
    <div class="game-curtain">
      <h2>{players[seat]?.name}, it is your turn</h2>
      <Button look="primary" once onClick={() => onSeat(seat)}>
        Take the seat
      </Button>
      {others.map(({ name, at }) => (
        <Button key={at} look="quiet" once onClick={() => onSeat(at)}>
          I am {name}
        </Button>
      ))}
    </div>
  );
}
