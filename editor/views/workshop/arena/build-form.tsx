import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { parseSide, writeSide, type WrittenSide } from "../../../../src/formats/stage/side.ts";
import { ARENA_LIMITS } from "../../../../src/protocol/arena.ts";
import type { ChoiceView } from "../../../../src/protocol/panel.ts";
import { Mistake } from "../../../../src/protocol/problem.ts";
import { IconButton } from "../../../ui/button.tsx";
import { NumberBox } from "../../../forms/number-box.tsx";
import { Select } from "../../../ui/select.tsx";
import { useWorkshop } from "../state/context.ts";
import type { SideProps } from "./side-field.tsx";

/** For a side with a player: the game's choices, a level and gear. It reads and writes the side's text. */
export function BuildForm({ arena, side }: SideProps): JSX.Element | null {
  const { preview } = useWorkshop();
  const [picked, pick] = useState<string>();
  const written = tryToRead(arena.form.value.sides[side]);
  if (written?.player === undefined) return null;
  const { player, members } = written;
  const set = (key: string, value: string): void => {
    const entries = Object.entries({ ...player, [key]: value }).filter(([, each]) => each !== "");
    arena.setSide(side, writeSide({ members, player: Object.fromEntries(entries) }));
  };
  const items = preview.idsOf("item");
  const item = items.find((id) => id === picked) ?? items[0];
  const bring = (name: string): void => {
    const count = 1 + (members.find((member) => member.name === name)?.count ?? 0);
    arena.setSide(
      side,
      writeSide({ player, members: [...members.filter((each) => each.name !== name), { count, name }] }),
    );
  };
  return (
    <div class="arena-row" role="group" aria-label="Player build">
      {preview.running.value?.report.games.at(-1)?.choices.map((choice) => (
        <Choice key={choice.id} choice={choice} value={player[choice.id]} onChoose={(id) => set(choice.id, id)} />
      ))}
      <label>
        Level
        <NumberBox
          isLive
          label="Level"
          min={1}
          max={ARENA_LIMITS.level}
          placeholder="1"
          value={Number(player["level"]) || undefined}
          onNumber={(level) => set("level", String(level ?? ""))}
        />
      </label>
      {item !== undefined && (
        <div class="arena-gear">
          <Select label="Gear" value={item} options={items} onChoose={pick} />
          <IconButton icon={Plus} label="Bring this gear" onClick={() => bring(item)} />
        </div>
      )}
    </div>
  );
}

interface ChoiceProps {
  readonly choice: ChoiceView;
  readonly value: string | undefined;
  readonly onChoose: (id: string) => void;
}

function Choice({ choice, value, onChoose }: ChoiceProps): JSX.Element {
  const chosen = choice.options.find(({ id }) => id === value || id.endsWith(`:${value}`))?.id ?? choice.default;
  const options = choice.options.map(({ id, label }) => ({ value: id, label }));
  return <Select label={choice.label} title={choice.label} value={chosen} options={options} onChoose={onChoose} />;
}

function tryToRead(text: string): WrittenSide | undefined {
  try {
    return parseSide(text);
  } catch (error) {
    if (error instanceof Mistake) return undefined;
    throw error;
  }
}
