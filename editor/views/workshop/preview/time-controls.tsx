import { Pause, Play, RotateCcw, StepBack, StepForward } from "lucide-preact";
import type { JSX } from "preact";
import { VolumeControl } from "../../../game/volume-control.tsx";
import { IconButton } from "../../../ui/button.tsx";
import { SPEEDS } from "../state/pacer.ts";
import { useWorkshop } from "../state/context.ts";
import { optionsOf, Select } from "../../../ui/select.tsx";

const DRIVERS = optionsOf(["waits", "bot"], (driver) => (driver === "bot" ? "Bot plays" : "Player waits"));
const INTERVALS = Object.entries(SPEEDS).map(([label, ms]) => ({ value: String(ms), label }));

/** How time passes in the preview. */
export function TimeControls(): JSX.Element {
  const workshop = useWorkshop();
  const { preview, pacer, driver } = workshop;
  const frame = preview.frame.value;
  const { first, shown } = frame?.timeline ?? {};
  const isOver = frame?.outcome !== "playing" && !frame?.pause;
  const stepOnce = (): void => {
    pacer.giveWay();
    void workshop.step();
  };
  return (
    <div class="preview-time" role="group" aria-label="Time">
      <IconButton
        icon={pacer.moving ? Pause : Play}
        label={pacer.moving ? "Pause" : "Run"}
        disabled={isOver}
        onClick={() => (frame?.pause ? void workshop.debugger.move("continue") : pacer.toggle())}
      />
      <IconButton
        icon={StepBack}
        label="Go back one turn"
        disabled={shown?.step === first?.step}
        onClick={() => shown && void workshop.goToStep(shown.step - 1)}
      />
      <IconButton icon={StepForward} label="Step one turn" disabled={isOver} onClick={stepOnce} />
      <IconButton icon={RotateCcw} label="Reset" onClick={() => workshop.restart()} />
      <Select
        label="On each turn"
        value={driver.value}
        options={DRIVERS}
        onChoose={(name) => (driver.value = name === "bot" ? "bot" : "waits")}
      />
      <Select
        label="Speed"
        value={String(pacer.interval.value)}
        options={INTERVALS}
        onChoose={(ms) => (pacer.interval.value = Number(ms))}
      />
      <VolumeControl />
      {frame && <p class="preview-turn">{frame.pause ? `Within turn ${shown?.turn}` : `Turn ${frame.turn}`}</p>}
    </div>
  );
}
