import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { snakeCase } from "../../../../src/formats/mod/id.ts";
import { readManifest } from "../../../../src/formats/mod/mod-source.ts";
import { quote } from "../../../../src/formats/text/wording.ts";
import { BUNDLED_GAMES } from "../../../project/bundled.ts";
import { Button } from "../../../ui/button.tsx";
import { MOD_TEMPLATES, newModFiles, type TemplateName } from "../../../project/mod-templates.ts";
import { NameDialog } from "../components/name-dialog.tsx";
import { creating } from "../../../project/drafts/file-changes.ts";
import { useWorkshop } from "../state/context.ts";
import type { Workshop } from "../state/workshop.ts";
import type { ModSource } from "../../../../src/protocol/mods.ts";

const NO_EXAMPLES = [...BUNDLED_GAMES, "layouts"];

export function askNewMod({ modal }: Workshop): void {
  modal.value = <NewModDialog />;
}

function NewModDialog(): JSX.Element {
  const { project, closeModal } = useWorkshop();
  const { actions, drafts, sources } = project;
  const [template, setTemplate] = useState<TemplateName>("monster");
  const create = (title: string): void => {
    const id = snakeCase(title);
    actions.perform(
      `Created the draft ${id}.`,
      creating(drafts, { name: id, files: newModFiles(id, title, template) }),
    );
  };
  const hint = (title: string): string =>
    title === "" ? "The mod's id is made from its name." : `Its id will be ${snakeCase(title)}.`;
  return (
    <NameDialog
      title="New mod"
      label="Name"
      verb="Create"
      initial=""
      hint={hint}
      problem={(title) => problemWith(title, sources.all.value)}
      onName={create}
    >
      <fieldset class="mod-choices">
        <legend class="caption">Start from</legend>
        {MOD_TEMPLATES.map(({ name, label, about }) => (
          <label key={name} class="mod-choice">
            <input type="radio" name="template" checked={name === template} onChange={() => setTemplate(name)} />
            <b>{label}</b>
            <span class="faint">{about}</span>
          </label>
        ))}
      </fieldset>
      <fieldset class="name-suggestions">
        <legend class="caption">Or open an example as a draft</legend>
        {sources.bundled
          .filter(({ name }) => !NO_EXAMPLES.includes(name))
          .map((mod) => {
            const open = (): void => {
              closeModal();
              actions.copyToDraft(mod);
            };
            return (
              <Button key={mod.key} title={readManifest(mod).manifest?.description} onClick={open}>
                {mod.name}
              </Button>
            );
          })}
      </fieldset>
    </NameDialog>
  );
}

function problemWith(title: string, mods: readonly ModSource[]): string | undefined {
  const id = snakeCase(title);
  if (id === "") return "Put a letter from A to Z, or a digit, in the name. The mod's id is made from it.";
  const isTaken = mods.some(({ name }) => name === id);
  return isTaken ? `There is already a mod with the id ${quote(id)}.` : undefined;
}
