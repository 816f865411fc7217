import { RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { checkSetting } from "../../../src/formats/mod/settings.ts";
import type { Schema, SettingValue } from "../../../src/protocol/schema.ts";
import { controlFor } from "../../forms/controls.ts";
import { Input } from "../../forms/input.tsx";
import { labelOf, scalarText } from "../../forms/wording.ts";
import { IconButton } from "../../ui/button.tsx";
import { type Reading, useTyping } from "../../ui/use-typing.ts";
import { setSetting } from "../../project/profile-actions.ts";
import { usePlayProject } from "../../project/play-project.ts";

interface SettingProps {
  readonly mod: string;
  readonly name: string;
  readonly schema: Schema;
}

/** One setting of a mod, in the active profile. */
export function Setting({ mod, name, schema }: SettingProps): JSX.Element {
  const project = usePlayProject();
  const given = project.profiles.active.value.settings[`${mod}:${name}`];
  const onChange = (value: SettingValue | undefined): void => setSetting(project, `${mod}:${name}`, value);
  const id = useId();
  const label = labelOf(name);
  // A value that a newer version of the mod no longer accepts gives way to the default.
  const value = [given, schema.default]
    .map((each) => checkSetting(schema, each))
    .find((each) => "value" in each)?.value;
  const read = (input: unknown): Reading<SettingValue | undefined> => {
    const checked = checkSetting(schema, input);
    if ("error" in checked) return { error: `${label} ${checked.error}` };
    return { value: checked.value === schema.default ? undefined : checked.value };
  };
  const text = scalarText(value);
  const typing = useTyping({ value: given, text, read, store: onChange });
  const { error } = typing;
  const take = (input: unknown): void => {
    const reading = read(input);
    if ("value" in reading) onChange(reading.value);
  };
  const reset = (): void => {
    typing.clear();
    onChange(undefined);
  };
  return (
    <div class="mod-setting">
      <div>
        <label for={id}>{label}</label>
        <p id={`${id}-note`} class="faint" data-severity={error && "error"} aria-live="polite">
          {error ?? schema.doc}
        </p>
      </div>
      <Input
        id={id}
        label={label}
        schema={schema}
        control={controlFor(schema)}
        text={text}
        typing={typing}
        describedBy={`${id}-note`}
        onChange={take}
      />
      <IconButton
        icon={RotateCcw}
        label={`Reset ${label}`}
        disabled={given === undefined && error === undefined}
        onClick={reset}
      />
    </div>
  );
}
