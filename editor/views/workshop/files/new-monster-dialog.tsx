import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { snakeCase } from "../../../../src/formats/mod/id.ts";
import { needsConversion } from "../../../../src/formats/text/conversion.ts";
import { decodeText } from "../../../../src/formats/text/text.ts";
import { bareName } from "../../../../src/protocol/ids.ts";
import { MONSTER_TEMPLATES } from "../../../../src/templates/list.ts";
import { isMonsterIdTaken, monsterPath, monsterTexts, type NewMonster } from "../../../../src/templates/new-monster.ts";
import { encodeTexts, newModFiles } from "../../../project/drafts/bare-mod.ts";
import type { Draft } from "../../../project/drafts/drafts-store.ts";
import { creating } from "../../../project/drafts/file-changes.ts";
import { firstFree } from "../../../ui/first-free.ts";
import { NameDialog } from "../components/name-dialog.tsx";
import { useWorkshop } from "../state/context.ts";
import type { Workshop } from "../state/workshop.ts";
import { TemplateChoices } from "./template-choices.tsx";

/** It leaves room in an id for a number. */
const LONGEST_STEM = 50;
const LONGEST_NAME = 80;

export function NewMonsterDialog(): JSX.Element {
  const workshop = useWorkshop();
  const [template, setTemplate] = useState("chaser");
  const hint = (name: string): string => {
    const draft = draftForMonsters(workshop);
    const where = draft ? `the draft ${draft.name}` : "a new draft";
    return name === "" ? `It goes into ${where}.` : `It will be ${monsterPath(idFor(workshop, name))} in ${where}.`;
  };
  return (
    <NameDialog
      title="New monster"
      label="Name"
      verb="Create"
      initial=""
      hint={hint}
      problem={(name) => (name.length > LONGEST_NAME ? `Use up to ${LONGEST_NAME} characters.` : undefined)}
      onName={(name) => void addMonster(workshop, { template, name, id: idFor(workshop, name) })}
    >
      <TemplateChoices templates={MONSTER_TEMPLATES} chosen={template} onChoose={setTemplate} />
    </NameDialog>
  );
}

/** The chosen draft, unless its game has no map, or its init.lua is in an encoding that an edit would garble. */
function draftForMonsters({ project, preview, liveMods }: Workshop): Draft | undefined {
  const draft = project.workspace.draft.value;
  const init = draft?.files.get("init.lua");
  const isMapless = liveMods.value !== undefined && !preview.hasMap.value;
  return isMapless || (init && needsConversion("init.lua", init)) ? undefined : draft;
}

function idFor(workshop: Workshop, name: string): string {
  const draft = draftForMonsters(workshop);
  const loaded = workshop.preview.running.peek()?.report.mods.find(({ manifest }) => manifest.id === draft?.name);
  const defined = loaded?.adds.map(({ id }) => bareName(id)) ?? [];
  const stem = snakeCase(name).slice(0, LONGEST_STEM) || "creature";
  return firstFree(stem, (id) => isMonsterIdTaken(id, draft?.files ?? new Map(), defined));
}

async function addMonster(workshop: Workshop, monster: NewMonster): Promise<void> {
  const { actions, drafts, sources, workspace } = workshop.project;
  const draft = draftForMonsters(workshop);
  const mod = draft?.name ?? firstFree(monster.id, (id) => sources.all.peek().some(({ name }) => name === id));
  const init = draft?.files.get("init.lua");
  const texts = monsterTexts(monster, init && decodeText(init));
  const text = `Added the monster ${monster.name}.`;
  const isDone = draft
    ? actions.changeFiles(text, draft.key, encodeTexts(texts))
    : actions.perform(text, creating(drafts, { name: mod, files: newModFiles(mod, monster.name, texts) }));
  const source = workshop.draftKey.peek();
  if (!isDone || source === undefined) return;
  workspace.openFile({ source, path: monsterPath(monster.id) });
  workspace.shownPane.value = "Preview";
  await showInPreview(workshop, `${mod}:${monster.id}`);
}

async function showInPreview(workshop: Workshop, monster: string): Promise<void> {
  const { preview } = workshop;
  const { start, recorded } = preview.running.peek() ?? {};
  const { shown, last } = preview.timeline.peek() ?? {};
  // Nothing is summoned onto a stage or a record, or into a game that is over.
  if (start?.stage || recorded) workshop.restart({ place: "start" });
  else if (shown?.step !== last?.step && last) await workshop.goToStep(last.step);
  await workshop.catchUp();
  if (preview.frame.peek()?.outcome !== "playing") {
    workshop.restart();
    await workshop.catchUp();
  }
  await preview.summonNew();
  const isShown = preview.frame.peek()?.map?.entities.some(({ definition }) => definition === monster);
  if (!isShown && workshop.liveMods.peek()) await preview.command({ type: "summon", monster });
}
