import { Dices, Pause, Play, RotateCcw, StepForward } from "lucide-preact";
import type { JSX } from "preact";
import { IconButton } from "../../ui/button.tsx";
import { added, type Place } from "./cast.ts";
import { driver, pacer, preview, restart, setup, step } from "./instance.ts";

const GROUPS = [
  ["recipe", "Recipes"],
  ["branch", "Branches"],
] as const;

/** Which level the preview is on. */
export function LevelControls(): JSX.Element {
  const { report, start, mods } = preview.running.value ?? {};
  const isOwn = (id: string): number => Number(id.startsWith(`${mods?.[0]?.name}:`));
  const places = GROUPS.flatMap(([kind]) => added(report, kind).map((id): Place => ({ kind, id })));
  const nameOf = (place?: Place): string => (place ? `${place.kind} ${place.id}` : "start");
  return (
    <div class="pane-head">
      <select
        class="field preview-place"
        aria-label="Level"
        value={nameOf(start?.at)}
        onChange={({ currentTarget: { value } }) =>
          restart({ place: places.find((place) => nameOf(place) === value) ?? "start" })
        }
      >
        <option value="start">The game's own start</option>
        {GROUPS.map(([kind, label]) => (
          <optgroup key={kind} label={label}>
            {places
              .filter((place) => place.kind === kind)
              .sort((a, b) => isOwn(b.id) - isOwn(a.id))
              .map((place) => (
                <option key={place.id} value={nameOf(place)}>
                  {place.id}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
      <label class="preview-seed">
        Seed
        <input
          key={setup.value?.seed}
          class="field"
          spellcheck={false}
          defaultValue={setup.value?.seed}
          onChange={(event) => restart({ seed: event.currentTarget.value })}
        />
      </label>
      <IconButton icon={Dices} label="Another seed" onClick={() => restart({ seed: anotherSeed() })} />
    </div>
  );
}

/** How time passes in it. Only this part is drawn again on each turn. */
export function TimeControls(): JSX.Element {
  const frame = preview.frame.value;
  const isOver = frame?.outcome !== "playing";
  const stepOnce = (): void => {
    pacer.giveWay();
    void step();
  };
  return (
    <div class="preview-time" role="group" aria-label="Time">
      <IconButton
        icon={pacer.moving ? Pause : Play}
        label={pacer.moving ? "Pause" : "Run"}
        disabled={isOver}
        onClick={() => pacer.toggle()}
      />
      <IconButton icon={StepForward} label="Step one turn" disabled={isOver} onClick={stepOnce} />
      <IconButton icon={RotateCcw} label="Reset" onClick={() => restart()} />
      <select
        class="field"
        aria-label="On each turn"
        value={driver.value}
        onChange={(event) => (driver.value = event.currentTarget.value === "bot" ? "bot" : "waits")}
      >
        <option value="waits">Player waits</option>
        <option value="bot">Bot plays</option>
      </select>
      {frame && <p class="preview-turn">Turn {frame.turn}</p>}
    </div>
  );
}

function anotherSeed(): string {
  return String(1000 + Math.floor(Math.random() * 9000));
}
