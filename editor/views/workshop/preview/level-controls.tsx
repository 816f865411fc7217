import { Dices, FlaskConical, Paintbrush, SquarePlus } from "lucide-preact";
import type { JSX } from "preact";
import { nameOfFile } from "../../../../src/formats/mod/mod-paths.ts";
import { IconButton } from "../../../ui/button.tsx";
import { askNewStage, saveAsTest, stagePath, stagePaths, startPainting } from "../stage/actions.ts";
import { added, type Place } from "../state/setup.ts";
import { useWorkshop } from "../state/context.ts";

const GROUPS = [
  ["stage", "Stages"],
  ["recipe", "Recipes"],
  ["branch", "Branches"],
] as const;

/** Which level the preview is on. */
export function LevelControls(): JSX.Element {
  const workshop = useWorkshop();
  const { preview, setup, isPainting } = workshop;
  const { report, start, mods } = preview.running.value ?? {};
  const { showing, record } = setup.value ?? {};
  const title = (record ?? showing)?.title;
  const seed = record ? start?.seed : (showing?.start.seed ?? setup.value?.seed);
  const isOwn = (id: string): number => Number(id.startsWith(`${mods?.[0]?.name}:`));
  const places = GROUPS.flatMap(([kind]) =>
    (kind === "stage" ? stagePaths(workshop) : added(report, kind)).map((id): Place => ({ kind, id })),
  );
  const nameOf = (place?: Place): string => (place ? `${place.kind} ${place.id} ${place.depth ?? ""}`.trim() : "start");
  const stage = stagePath(workshop);
  return (
    <div class="pane-head">
      <select
        class="field preview-place"
        aria-label="Level"
        value={title ? "showing" : nameOf(stage === undefined ? start?.at : { kind: "stage", id: stage })}
        onChange={({ currentTarget: { value } }) =>
          workshop.restart({ place: places.find((place) => nameOf(place) === value) ?? "start" })
        }
      >
        {title && <option value="showing">{title}</option>}
        {!title && start?.at?.depth !== undefined && (
          <option value={nameOf(start.at)}>
            {start.at.id}, level {start.at.depth}
          </option>
        )}
        <option value="start">The game's own start</option>
        {GROUPS.filter(([kind]) => places.some((place) => place.kind === kind)).map(([kind, label]) => (
          <optgroup key={kind} label={label}>
            {places
              .filter((place) => place.kind === kind)
              .sort((a, b) => isOwn(b.id) - isOwn(a.id))
              .map((place) => (
                <option key={place.id} value={nameOf(place)}>
                  {kind === "stage" ? `Stage: ${nameOfFile(place.id)}` : place.id}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
      {stage !== undefined && !isPainting.value && (
        <>
          <IconButton icon={Paintbrush} label="Paint this stage" onClick={() => startPainting(workshop)} />
          <IconButton
            icon={FlaskConical}
            label="Save these turns as a test"
            once
            onClick={() => saveAsTest(workshop)}
          />
        </>
      )}
      <IconButton icon={SquarePlus} label="New stage" onClick={() => askNewStage(workshop)} />
      <label class="preview-seed">
        Seed
        <input
          key={seed}
          class="field"
          spellcheck={false}
          defaultValue={seed}
          onChange={(event) => workshop.restart({ seed: event.currentTarget.value })}
        />
      </label>
      <IconButton icon={Dices} label="Another seed" onClick={() => workshop.restart({ seed: anotherSeed() })} />
    </div>
  );
}

function anotherSeed(): string {
  return String(1000 + Math.floor(Math.random() * 9000));
}
