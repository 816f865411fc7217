import { batch, computed } from "@preact/signals";
import { h } from "preact";
import { ID_RULE, isId } from "../../../../src/formats/mod/id.ts";
import { nameOfFile } from "../../../../src/formats/mod/mod-paths.ts";
import { isStagePath } from "../../../../src/formats/stage/stage-file.ts";
import { encodeText } from "../../../../src/formats/text/text.ts";
import { draftStore } from "../../../project/drafts/drafts.ts";
import { notify } from "../../../ui/notices.tsx";
import { replacing } from "../../../project/drafts/file-changes.ts";
import { perform } from "../../../project/drafts/undo.ts";
import { NameDialog } from "../components/name-dialog.tsx";
import { changesProblem, freePath } from "../../../project/drafts/paths.ts";
import { modal } from "../modal.ts";
import { catchUp, isPainting, pacer, preview, restart, setup } from "../preview/instance.ts";
import { shownTool } from "../tools/shown.ts";
import { select } from "../watch/selection.ts";
import { draft, openFile } from "../../../project/drafts/workspace.ts";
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

export const stagePaths = computed(() => [...(draft.value?.files.keys() ?? [])].filter(isStagePath).sort());

/** The stage that the preview is on. */
export const stagePath = computed(() => {
  const { place, showing } = setup.value ?? {};
  return stagePaths.value.find((path) => !showing && typeof place === "object" && place.id === path);
});

export async function loadDefinitions(): Promise<StageDefinitions | undefined> {
  const knowledge = await preview.knowledge();
  return knowledge && StageDefinitions.load(knowledge.definitions);
}

export function paint(): void {
  pacer.giveWay();
  isPainting.value = true;
}

export function finishPainting(): void {
  batch(() => {
    isPainting.value = false;
    restart();
  });
}

export function askNewStage(): void {
  const pathOf = (name: string): string => `stages/${name}.json`;
  modal.value = h(NameDialog, {
    title: "New stage",
    label: "Name",
    verb: "Create",
    initial: nameOfFile(freePath(stagePaths.peek(), pathOf("stage"))),
    hint: (name) => `A small level to try things on, kept in the mod as ${pathOf(name)}.`,
    problem: (name) =>
      !isId(name)
        ? `A name has ${ID_RULE}.`
        : stagePaths.peek().includes(pathOf(name))
          ? "There is such a stage."
          : undefined,
    onName: (name) => void openStage(pathOf(name), undefined).then((isOpen) => isOpen && paint()),
  });
}

/** Shows a monster and the player in a room, on a stage that is made for it the first time. */
export async function tryMonster(id: string): Promise<void> {
  if (!(await openStage(`stages/try_${nameOfFile(id.replace(":", "_"))}.json`, id))) return;
  await catchUp();
  const monster = preview.frame.peek()?.map?.entities.find(({ definition }) => definition === id);
  if (monster) select(monster.id);
}

/** Writes a test of the stage and the turns played on it, up to the one that is shown. */
export async function saveAsTest(): Promise<void> {
  const [own, stage] = [draft.peek(), stagePath.peek()];
  if (!own || stage === undefined) return;
  pacer.giveWay();
  await catchUp();
  const name = `on the stage ${nameOfFile(stage)}, up to turn ${preview.frame.peek()?.turn}`;
  const written = await preview.client.ask((studio) => studio.writeTest(name)).catch(() => undefined);
  if (written?.refusal !== undefined) notify({ tone: "error", text: written.refusal });
  if (written?.lua === undefined) return;
  const path = freePath(own.files.keys(), `tests/${nameOfFile(stage)}.lua`);
  if (!addFile(path, written.lua)) return;
  openFile({ source: own.key, path });
  shownTool.value = "Tests";
}

async function openStage(path: string, monster: string | undefined): Promise<boolean> {
  if (!stagePaths.peek().includes(path)) {
    await catchUp();
    const definitions = await loadDefinitions();
    if (!definitions?.canStage) {
      notify({ tone: "error", text: 'A stage needs a running game that has "#" and "." in its scenario_legend.' });
      return false;
    }
    const drawn = ROOM.map((row) => (monster === undefined ? row.replace("m", ".") : row));
    const board = boardOf({ rows: drawn, legend: { m: { id: monster } } }, definitions.grounds);
    if (!addFile(path, definitions.write(board))) return false;
  }
  restart({ place: { kind: "stage", id: path } });
  return true;
}

function addFile(path: string, text: string): boolean {
  const own = draft.peek();
  const changes = new Map([[path, encodeText(text)]]);
  const problem = own && changesProblem(own.files, changes);
  if (problem !== undefined) notify({ tone: "error", text: problem });
  else if (own) perform(`Made ${path}.`, replacing(draftStore, own.key, changes));
  return own !== undefined && problem === undefined;
}
