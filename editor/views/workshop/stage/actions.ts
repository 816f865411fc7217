import { batch } from "@preact/signals";
import { h } from "preact";
import { ID_RULE, isId } from "../../../../src/formats/mod/id.ts";
import { nameOfFile } from "../../../../src/formats/mod/mod-paths.ts";
import { isStagePath } from "../../../../src/formats/stage/stage-file.ts";
import { encodeText } from "../../../../src/formats/text/text.ts";
import { changesProblem, freePath } from "../../../project/drafts/paths.ts";
import { notify } from "../../../ui/notices.tsx";
import { NameDialog } from "../components/name-dialog.tsx";
import type { Workshop } from "../state/workshop.ts";
import { boardOf } from "./board.ts";
import { StageDefinitions } from "./definitions.ts";

/** Room to chase, flee and hide in. `m` is where a monster that is being tried stands. */
const ROOM = [
  "#################",
  "#...............#",
  "#..............>#",
  "#...........#...#",
  "#..@.....m..#...#",
  "#...............#",
  "#...............#",
  "#...............#",
  "#################",
];

export function stagePaths({ project }: Workshop): string[] {
  return [...(project.workspace.draft.value?.files.keys() ?? [])].filter(isStagePath).sort();
}

/** The stage that the preview is on. */
export function stagePath(workshop: Workshop): string | undefined {
  const { place, showing } = workshop.setup.value ?? {};
  return stagePaths(workshop).find((path) => !showing && typeof place === "object" && place.id === path);
}

export async function loadDefinitions({ preview }: Workshop): Promise<StageDefinitions | undefined> {
  const knowledge = await preview.knowledge();
  return knowledge && StageDefinitions.load(knowledge.definitions);
}

export function startPainting({ pacer, isPainting }: Workshop): void {
  pacer.giveWay();
  isPainting.value = true;
}

export function finishPainting(workshop: Workshop): void {
  batch(() => {
    workshop.isPainting.value = false;
    workshop.restart();
  });
}

export function askNewStage(workshop: Workshop): void {
  const pathOf = (name: string): string => `stages/${name}.json`;
  workshop.modal.value = h(NameDialog, {
    title: "New stage",
    label: "Name",
    verb: "Create",
    initial: nameOfFile(freePath(stagePaths(workshop), pathOf("stage"))),
    hint: (name) => `A small level to try things on, kept in the mod as ${pathOf(name)}.`,
    problem: (name) =>
      !isId(name)
        ? `A name has ${ID_RULE}.`
        : stagePaths(workshop).includes(pathOf(name))
          ? "There is such a stage."
          : undefined,
    onName: (name) =>
      void openStage(workshop, pathOf(name), undefined).then((isOpen) => isOpen && startPainting(workshop)),
  });
}

/** Shows a monster and the player in a room, on a stage that is made for it the first time. */
export async function tryMonster(workshop: Workshop, id: string): Promise<void> {
  if (!(await openStage(workshop, `stages/try_${nameOfFile(id.replace(":", "_"))}.json`, id))) return;
  await workshop.catchUp();
  const monster = workshop.preview.frame.peek()?.map?.entities.find(({ definition }) => definition === id);
  if (monster) workshop.selection.select(monster.id);
}

/** Writes a test of the stage and the turns played on it, up to the one that is shown. */
export async function saveAsTest(workshop: Workshop): Promise<void> {
  const { project, pacer, preview, shownTool } = workshop;
  const [own, stage] = [project.workspace.draft.peek(), stagePath(workshop)];
  if (!own || stage === undefined) return;
  pacer.giveWay();
  await workshop.catchUp();
  const name = `on the stage ${nameOfFile(stage)}, up to turn ${preview.frame.peek()?.turn}`;
  const written = await preview.client.ask((studio) => studio.writeTest(name)).catch(() => undefined);
  if (written?.refusal !== undefined) notify({ tone: "error", text: written.refusal });
  if (written?.lua === undefined) return;
  const path = freePath(own.files.keys(), `tests/${nameOfFile(stage)}.lua`);
  if (!addFile(workshop, path, written.lua)) return;
  project.workspace.openFile({ source: own.key, path });
  shownTool.value = "Tests";
}

async function openStage(workshop: Workshop, path: string, monster: string | undefined): Promise<boolean> {
  if (!stagePaths(workshop).includes(path)) {
    await workshop.catchUp();
    const definitions = await loadDefinitions(workshop);
    if (!definitions?.canStage) {
      notify({ tone: "error", text: 'A stage needs a running game that has "#" and "." in its scenario_legend.' });
      return false;
    }
    const drawn = ROOM.map((row) => (monster === undefined ? row.replace("m", ".") : row));
    const board = boardOf({ rows: drawn, legend: { m: { id: monster } } }, definitions.grounds);
    if (!addFile(workshop, path, definitions.write(board))) return false;
  }
  workshop.restart({ place: { kind: "stage", id: path } });
  return true;
}

function addFile({ project }: Workshop, path: string, text: string): boolean {
  const own = project.workspace.draft.peek();
  const changes = new Map([[path, encodeText(text)]]);
  const problem = own && changesProblem(own.files, changes);
  if (problem !== undefined) notify({ tone: "error", text: problem });
  else if (own) project.actions.changeFiles(`Made ${path}.`, own.key, changes);
  return own !== undefined && problem === undefined;
}
