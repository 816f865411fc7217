import { RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameRecord } from "../../../src/protocol/record.ts";
import { GameView } from "../../game/game-view.tsx";
import { RecordPlayer, SPEEDS } from "../../game/record-player.ts";
import { Speeds } from "../../game/speeds.tsx";
import { Button } from "../../ui/button.tsx";

interface WatchAgainProps {
  readonly record: GameRecord;
  readonly onClose: () => void;
}

/** Plays a finished game from its start. */
export function WatchAgain({ record, onClose }: WatchAgainProps): JSX.Element {
  const [replay] = useState(() => new RecordPlayer(record));
  useEffect(() => () => replay.close(), [replay]);
  const [frame, failure] = [replay.frame.value, replay.failure.value];
  const stop = <Button onClick={onClose}>Stop watching</Button>;
  if (failure !== undefined) {
    return (
      <div class="play-obstacle card" role="alert">
        <h2>This game cannot be played again</h2>
        <p>{failure}</p>
        {stop}
      </div>
    );
  }
  if (!frame) return <p class="app-loading">Opening the game…</p>;
  const bar = (
    <div class="game-clock" role="group" aria-label="Replay">
      <Speeds speeds={SPEEDS} chosen={replay.speed.value} onChoose={(speed) => (replay.speed.value = speed)} />
      <input
        type="range"
        class="play-replay-slider"
        aria-label="Command"
        aria-valuetext={`Turn ${frame.turn}`}
        max={replay.commands.length}
        value={replay.step.value}
        onInput={(event) => replay.goTo(event.currentTarget.valueAsNumber)}
      />
      {stop}
    </div>
  );
  const again = (
    <Button icon={RotateCcw} look="primary" once onClick={() => replay.goTo(0)}>
      From the start
    </Button>
  );
  return <GameView frame={frame} topBar={bar} endActions={again} />;
}
