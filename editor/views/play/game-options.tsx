import type { JSX } from "preact";
import { CLOCKS, isClockName } from "../../../src/protocol/clock.ts";
import type { StartOptions } from "../../../src/protocol/command.ts";
import type { GameOffer } from "../../../src/protocol/panel.ts";
import { counted } from "../../ui/counted.ts";
import { Select } from "../../ui/select.tsx";

export type GameOptions = Pick<StartOptions, "choices" | "clock" | "interval" | "seats">;

interface FormProps {
  readonly game: GameOffer;
  readonly options: GameOptions;
  readonly onChange: (options: GameOptions) => void;
}

/** What one game asks before it starts: its own choices, its clock, and who plays. */
export function GameOptionsForm({ game, options, onChange }: FormProps): JSX.Element {
  const { choices = {}, clock = game.clocks[0] ?? "speed", seats = game.seats.usual } = options;
  const { intervals } = CLOCKS[clock];
  const people = seats.filter((seat) => seat === "person").length;
  const seat = (total: number, persons: number): void =>
    onChange({ ...options, seats: Array.from({ length: total }, (_, at) => (at < persons ? "person" : "computer")) });
  const counting = (from: number, to: number): PickerProps["offers"] =>
    Array.from({ length: to - from + 1 }, (_, at) => ({ id: String(from + at), label: String(from + at) }));
  return (
    <div class="play-pair">
      {game.choices.map(({ id, label, options: offers, default: usual }) => (
        <Picker
          key={id}
          label={label}
          offers={offers}
          value={choices[id] ?? usual}
          onPick={(picked) => onChange({ ...options, choices: { ...choices, [id]: picked } })}
        />
      ))}
      {game.clocks.length > 1 && (
        <Picker
          label="Clock"
          offers={game.clocks.map((id) => ({ id, label: CLOCKS[id].label, description: CLOCKS[id].doc }))}
          value={clock}
          onPick={(picked) => isClockName(picked) && onChange({ ...options, clock: picked, interval: undefined })}
        />
      )}
      {game.clocks.length > 1 && intervals.length > 1 && (
        <Picker
          label="Interval"
          offers={intervals.map((seconds) => ({ id: String(seconds), label: spoken(seconds) }))}
          value={String(options.interval ?? intervals[0])}
          onPick={(picked) => onChange({ ...options, interval: Number(picked) })}
        />
      )}
      {game.seats.most > game.seats.fewest && (
        <Picker
          label="Players"
          offers={counting(game.seats.fewest, game.seats.most)}
          value={String(seats.length)}
          onPick={(total) => seat(Number(total), people)}
        />
      )}
      {seats.length > 1 && (
        <Picker
          label="People at this screen"
          offers={counting(1, seats.length)}
          value={String(people)}
          onPick={(persons) => seat(seats.length, Number(persons))}
        />
      )}
    </div>
  );
}

interface PickerProps {
  readonly label: string;
  readonly offers: readonly { readonly id: string; readonly label: string; readonly description?: string }[];
  readonly value: string;
  readonly onPick: (id: string) => void;
}

function Picker({ label, offers, value, onPick }: PickerProps): JSX.Element {
  return (
    <div>
      <label>
        {label}
        <Select
          value={value}
          options={offers.map((each) => ({ value: each.id, label: each.label }))}
          onChoose={onPick}
        />
      </label>
      <p class="faint">{offers.find(({ id }) => id === value)?.description}</p>
    </div>
  );
}

function spoken(seconds: number): string {
  if (seconds < 60) return counted(seconds, "second");
  return seconds < 3600 ? counted(seconds / 60, "minute") : counted(seconds / 3600, "hour");
}
