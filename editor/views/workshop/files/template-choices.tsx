import type { JSX } from "preact";
import type { Template } from "../../../../src/templates/list.ts";

interface TemplateChoicesProps {
  readonly templates: readonly Template[];
  readonly chosen: string;
  readonly onChoose: (name: string) => void;
}

export function TemplateChoices({ templates, chosen, onChoose }: TemplateChoicesProps): JSX.Element {
  return (
    <fieldset class="mod-choices">
      <legend class="caption">Start from</legend>
      {templates.map(({ name, label, about }) => (
        <label key={name} class="mod-choice">
          <input type="radio" name="template" checked={name === chosen} onChange={() => onChoose(name)} />
          <b>{label}</b>
          <span class="faint">{about}</span>
        </label>
      ))}
    </fieldset>
  );
}
