import { RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { checkSetting } from "../../../src/formats/mod/manifest.ts";
import type { Manifest, Settings } from "../../../src/protocol/mods.ts";
import type { Schema, SettingValue } from "../../../src/protocol/schema.ts";
import { IconButton } from "../../ui/button.tsx";
import { type Reading, useTyping } from "../../ui/use-typing.ts";
import { setSetting } from "./actions.ts";

export function SettingsForm({
  manifest,
  settings,
}: {
  readonly manifest: Manifest;
  readonly settings: Settings;
}): JSX.Element {
  return (
    <div class="mod-settings">
      {Object.entries(manifest.settings).map(([name, schema]) => {
        const id = `${manifest.id}:${name}`;
        return (
          <Setting
            key={id}
            name={name}
            schema={schema}
            given={settings[id]}
            onChange={(value) => setSetting(id, value)}
          />
        );
      })}
    </div>
  );
}

interface SettingProps {
  readonly name: string;
  readonly schema: Schema;
  readonly given: SettingValue | undefined;
  readonly onChange: (value: SettingValue | undefined) => void;
}

function Setting({ name, schema, given, onChange }: SettingProps): JSX.Element {
  const id = useId();
  const label = name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
  // A value that a newer version of the mod no longer accepts gives way to the default.
  const value = [given, schema.default]
    .map((each) => checkSetting(schema, each))
    .find((each) => "value" in each)?.value;
  const read = (input: string | boolean): Reading<SettingValue | undefined> => {
    const checked = checkSetting(schema, input);
    if ("error" in checked) return { error: `${label} ${checked.error}` };
    return { value: checked.value === schema.default ? undefined : checked.value };
  };
  const { box, error, clear } = useTyping({ value: given, text: String(value), read, store: onChange });
  const take = (input: string | boolean): void => {
    const reading = read(input);
    if ("value" in reading) onChange(reading.value);
  };
  const reset = (): void => {
    clear();
    onChange(undefined);
  };
  const onInput = (event: { readonly currentTarget: { readonly value: string } }): void =>
    take(event.currentTarget.value);
  const common = { id, "aria-describedby": `${id}-note` };

  function control(): JSX.Element {
    if (schema.type === "boolean") {
      return (
        <input
          {...common}
          type="checkbox"
          checked={value === true}
          onChange={(event) => take(event.currentTarget.checked)}
        />
      );
    }
    if (schema.type === "colour")
      return <input {...common} class="field" type="color" value={String(value)} onInput={onInput} />;
    if (schema.type === "choice") {
      return (
        <select {...common} class="field" value={String(value)} onChange={onInput}>
          {schema.choices.map((choice) => (
            <option key={choice} value={choice}>
              {choice}
            </option>
          ))}
        </select>
      );
    }
    const text = { ...common, ...box, class: "field" };
    if (schema.type !== "integer" && schema.type !== "number") return <input {...text} type="text" />;
    return (
      <input
        {...text}
        type="number"
        min={schema.min?.toString()}
        max={schema.max?.toString()}
        step={schema.type === "integer" ? 1 : "any"}
      />
    );
  }

  return (
    <div class="mod-setting">
      <div>
        <label for={id}>{label}</label>
        <p id={`${id}-note`} class={error === undefined ? "mods-faint" : "mods-bad"} aria-live="polite">
          {error ?? schema.doc}
        </p>
      </div>
      {control()}
      <IconButton
        icon={RotateCcw}
        label={`Reset ${label}`}
        disabled={given === undefined && error === undefined}
        onClick={reset}
      />
    </div>
  );
}
