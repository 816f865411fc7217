import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { snakeCase } from "../../../../src/formats/mod/id.ts";
import { readManifest } from "../../../../src/formats/mod/mod-source.ts";
import { quote } from "../../../../src/formats/text/wording.ts";
import { BUNDLED_GAMES } from "../../../project/bundled.ts";
import { draftStore } from "../../../project/drafts/drafts.ts";
import { Button } from "../../../ui/button.tsx";
import { bundledSources, readOnlySources } from "../../../project/drafts/sources.ts";
import { copyToDraft } from "../../../project/drafts/draft-actions.ts";
import { MOD_TEMPLATES, newModFiles, type TemplateName } from "../../../project/mod-templates.ts";
import { NameDialog } from "../components/name-dialog.tsx";
import { creating } from "../../../project/drafts/file-changes.ts";
import { perform } from "../../../project/drafts/undo.ts";
import { useWorkshop } from "../state/context.ts";
import type { Workshop } from "../state/workshop.ts";

const NO_EXAMPLES = [...BUNDLED_GAMES, "layouts"];

export function askNewMod({ modal }: Workshop): void {
  modal.value = <NewModDialog />;
}

function NewModDialog(): JSX.Element {
  const { closeModal } = useWorkshop();
  const [template, setTemplate] = useState<TemplateName>("monster");
  const create = (title: string): void => {
    const id = snakeCase(title);
    perform(`Created the draft ${id}.`, creating(draftStore, { name: id, files: newModFiles(id, title, template) }));
  };
  const hint = (title: string): string =>
    title === "" ? "The mod's id is made from its name." : `Its id will be ${snakeCase(title)}.`;
  return (
    <NameDialog title="New mod" label="Name" verb="Create" initial="" hint={hint} problem={problemWith} onName={create}>
      <fieldset class="mod-choices">
        <legend class="caption">Start from</legend>
        {MOD_TEMPLATES.map(({ name, label, about }) => (
          <label key={name} class="mod-choice">
            <input type="radio" name="template" checked={name === template} onChange={() => setTemplate(name)} />
            <b>{label}</b>
            <span class="mod-note">{about}</span>
          </label>
        ))}
      </fieldset>
      <fieldset class="name-suggestions">
        <legend class="caption">Or open an example as a draft</legend>
        {bundledSources
          .filter(({ name }) => !NO_EXAMPLES.includes(name))
          .map((mod) => {
            const open = (): void => {
              closeModal();
              copyToDraft(mod);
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

function problemWith(title: string): string | undefined {
  const id = snakeCase(title);
  if (id === "") return "Put a letter from A to Z, or a digit, in the name. The mod's id is made from it.";
  const isTaken = [...draftStore.drafts.value, ...readOnlySources.value].some(({ name }) => name === id);
  return isTaken ? `There is already a mod with the id ${quote(id)}.` : undefined;
}
