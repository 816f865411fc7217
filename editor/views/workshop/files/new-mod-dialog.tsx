import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { snakeCase } from "../../../../src/formats/mod/id.ts";
import { readManifest } from "../../../../src/formats/mod/mod-source.ts";
import { quote } from "../../../../src/formats/text/wording.ts";
import { BUNDLED_GAMES } from "../../../project/bundled.ts";
import { Button } from "../../../ui/button.tsx";
import { GAME_TEMPLATE, MOD_TEMPLATES } from "../../../../src/templates/list.ts";
import { newModFiles } from "../../../project/drafts/bare-mod.ts";
import { TemplateChoices } from "./template-choices.tsx";
import { NameDialog } from "../components/name-dialog.tsx";
import { creating } from "../../../project/drafts/file-changes.ts";
import { useWorkshop } from "../state/context.ts";
import type { Workshop } from "../state/workshop.ts";
import type { ModSource } from "../../../../src/protocol/mods.ts";

const NO_EXAMPLES = [...BUNDLED_GAMES, "layouts"];

export function askNewMod({ modal }: Workshop): void {
  modal.value = <NewModDialog />;
}

export function askNewGame({ modal }: Workshop): void {
  modal.value = (
    <NewDraftDialog title="New game" template={GAME_TEMPLATE}>
      <p>You get a small, complete roguelike to make your own: four levels, monsters, items, tests and a bot.</p>
    </NewDraftDialog>
  );
}

interface NewDraftProps {
  readonly title: string;
  readonly template: string;
  readonly children: ComponentChildren;
}

function NewDraftDialog({ title, template, children }: NewDraftProps): JSX.Element {
  const { actions, drafts, sources } = useWorkshop().project;
  const create = async (name: string): Promise<void> => {
    const { dependencyOf, modTexts } = await import("../../../../src/templates/new-mod.ts");
    const id = snakeCase(name);
    const files = newModFiles(id, name, modTexts(template, id, name), dependencyOf(template));
    actions.perform(`Created the draft ${id}.`, creating(drafts, { name: id, files }));
  };
  const hint = (name: string): string =>
    name === "" ? "The mod's id is made from its name." : `Its id will be ${snakeCase(name)}.`;
  return (
    <NameDialog
      title={title}
      label="Name"
      verb="Create"
      initial=""
      hint={hint}
      problem={(name) => problemWith(name, sources.all.value)}
      onName={(name) => void create(name)}
    >
      {children}
    </NameDialog>
  );
}

function NewModDialog(): JSX.Element {
  const { project, closeModal } = useWorkshop();
  const { actions, sources } = project;
  const [template, setTemplate] = useState("monster");
  return (
    <NewDraftDialog title="New mod" template={template}>
      <TemplateChoices templates={MOD_TEMPLATES} chosen={template} onChoose={setTemplate} />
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
    </NewDraftDialog>
  );
}

function problemWith(title: string, mods: readonly ModSource[]): string | undefined {
  const id = snakeCase(title);
  if (id === "") return "Put a letter from A to Z, or a digit, in the name. The mod's id is made from it.";
  const isTaken = mods.some(({ name }) => name === id);
  return isTaken ? `There is already a mod with the id ${quote(id)}.` : undefined;
}
