import { Volume2, VolumeX } from "lucide-preact";
import type { JSX } from "preact";
import { usePlayProject } from "../project/play-project.ts";
import { IconButton } from "../ui/button.tsx";
import "./volume-control.css";

const QUIETEST = 10;

/** `onDone` is for giving the keys back to a game, once a pointer has let go of the slider. */
export function VolumeControl({ onDone }: { readonly onDone?: () => void }): JSX.Element {
  const { level, isMuted } = usePlayProject().volume;
  const isSilent = isMuted.value || level.value === 0;
  const toggle = (): void => {
    isMuted.value = !isSilent;
    if (isSilent) level.value = Math.max(level.value, QUIETEST);
  };
  return (
    <div class="game-volume" role="group" aria-label="Sound">
      <IconButton icon={isSilent ? VolumeX : Volume2} label={isSilent ? "Unmute" : "Mute"} onClick={toggle} />
      <input
        type="range"
        aria-label="Volume"
        title="Volume"
        step={5}
        value={isSilent ? 0 : level.value}
        onInput={(event) => {
          level.value = event.currentTarget.valueAsNumber;
          isMuted.value = false;
        }}
        onPointerUp={onDone}
      />
    </div>
  );
}
