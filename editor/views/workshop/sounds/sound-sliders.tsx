import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Schemas } from "../../../../src/protocol/schema.ts";
import { labelOf } from "../../../forms/wording.ts";
import { Select } from "../../../ui/select.tsx";
import type { Values } from "./sound-list.ts";
import { nearestStop, stopsOf } from "./variations.ts";

interface SlidersProps {
  /** The fields to show. */
  readonly schemas: Schemas;
  readonly fields: Values;
  readonly changes: Values;
  readonly onChange: (values: Values, isSameStep: boolean) => void;
  /** A slider has been let go, or a choice made. */
  readonly onDone: () => void;
}

const UNITS: Readonly<Record<string, string>> = {
  frequency: " Hz",
  vibrato_rate: " Hz",
  attack: " s",
  sustain: " s",
  release: " s",
  echo: " s",
};

export function SoundSliders({ schemas, fields, changes, onChange, onDone }: SlidersProps): JSX.Element {
  const isDragging = useRef(false);
  const rows = Object.entries(schemas).map(([name, schema]) => {
    const [value, stops, label] = [fields[name], stopsOf(name, schema), labelOf(name)];
    const shown = `${Number(value)}${UNITS[name] ?? ""}`;
    const choose = (choice: string): void => {
      onChange({ [name]: choice }, false);
      onDone();
    };
    return (
      <label key={name} title={schema.doc} data-changed={name in changes || undefined}>
        <span>{label}</span>
        {schema.type === "choice" ? (
          <Select value={typeof value === "string" ? value : undefined} options={schema.choices} onChoose={choose} />
        ) : (
          <>
            <input
              type="range"
              aria-label={label}
              aria-valuetext={shown}
              max={stops.length - 1}
              value={nearestStop(stops, Number(value))}
              onInput={(event) => {
                onChange({ [name]: stops[event.currentTarget.valueAsNumber] ?? 0 }, isDragging.current);
                isDragging.current = true;
              }}
              onChange={() => {
                isDragging.current = false;
                onDone();
              }}
            />
            <span class="sound-value" aria-hidden="true">
              {shown}
            </span>
          </>
        )}
      </label>
    );
  });
  return <div class="sound-sliders">{rows}</div>;
}
