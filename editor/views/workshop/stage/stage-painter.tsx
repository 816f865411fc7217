import { useComputed, useSignal } from "@preact/signals";
import { Play, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { parseStage, STAGE_LIMITS } from "../../../../src/formats/stage/stage-file.ts";
import { encodeText } from "../../../../src/formats/text/text.ts";
import { NumberBox } from "../../../forms/number-box.tsx";
import { PainterMap } from "../../../painter/painter-map.tsx";
import { Painter } from "../../../painter/painter.ts";
import { UndoButtons } from "../../../painter/toolbar.tsx";
import { fileText } from "../../../project/drafts/sources.ts";
import { Button } from "../../../ui/button.tsx";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { Select } from "../../../ui/select.tsx";
import { useWorkshop } from "../state/context.ts";
import { finishPainting, loadDefinitions } from "./actions.ts";
import { type Board, boardOf, resized } from "./board.ts";
import { type Brush, BRUSHES, choicesFor, painted, toolFor } from "./brush.ts";
import { StageDefinitions } from "./definitions.ts";
import { PieceList } from "./piece-list.tsx";
import "./stage.css";

const SMALLEST = 3;

/** Paints one of the draft's stages. Each stroke rewrites its file. */
export function StagePainter({ path }: { readonly path: string }): JSX.Element | null {
  const workshop = useWorkshop();
  const { draft } = workshop.project.workspace;
  const loaded = useSignal<StageDefinitions | undefined>(undefined);
  useEffect(
    () => void loadDefinitions(workshop).then((latest) => (loaded.value = latest)),
    [workshop.preview.running.value],
  );
  const definitions = useComputed(() => loaded.value ?? new StageDefinitions([]));
  const text = useComputed(() => fileText(draft.value, path));
  const brush = useSignal<Brush>("Wall");
  const chosenIds = useSignal<Partial<Record<Brush, string>>>({});
  const choices = useComputed(() => choicesFor(brush.value, definitions.value, draft.value?.name ?? ""));
  const choice = useComputed(
    () => choices.value.find(({ id }) => id === chosenIds.value[brush.value]) ?? choices.value[0],
  );
  const [painter] = useState(
    () =>
      new Painter<Board>({
        file: () => ({ id: path, text: text.value }),
        write: (next) => workshop.project.actions.edit(draft.value?.key ?? "", new Map([[path, encodeText(next)]])),
        read(written) {
          const { stage } = parseStage(written, { mod: "", file: path });
          return stage && boardOf(stage, definitions.value.grounds);
        },
        paint: (board, cells) =>
          definitions.value.write(painted(board, cells, brush.value, choice.value, definitions.value)),
        picture: (board) => definitions.value.picture(board),
        describe: (board, { x, y }) => definitions.value.describe(board[y]?.[x]),
      }),
  );

  const board = painter.grid.value;
  if (!loaded.value) return null;
  if (!board || !definitions.value.canStage) {
    const [problem] = parseStage(text.value, { mod: "", file: path }).problems;
    return (
      <EmptyState
        icon={TriangleAlert}
        title="This stage cannot be painted"
        actions={<Button onClick={() => finishPainting(workshop)}>Back</Button>}
      >
        {problem ? `${path}:${problem.line}: ${problem.message}` : 'The game needs "#" and "." in its scenario_legend.'}
      </EmptyState>
    );
  }
  const chooseBrush = (name: Brush): void => {
    brush.value = name;
    painter.chooseTool(toolFor(name));
  };
  const change = (next: Board): void => painter.change(definitions.value.write(next));
  const size = (label: string, value: number, sizeWith: (side: number) => [number, number]): JSX.Element => (
    <NumberBox
      label={label}
      min={SMALLEST}
      max={STAGE_LIMITS.side}
      value={value}
      onNumber={(side = value) => change(resized(board, ...sizeWith(side), definitions.value.grounds))}
    />
  );
  const [width, height] = [board[0]?.length ?? 0, board.length];
  return (
    <div class="stage-painter">
      <div class="stage-bar">
        <div class="stage-brushes" role="radiogroup" aria-label="Brush">
          {BRUSHES.map((name) => (
            <label key={name}>
              <input type="radio" name="brush" checked={name === brush.value} onChange={() => chooseBrush(name)} />
              {name}
            </label>
          ))}
        </div>
        <Select
          label="What to place"
          disabled={choices.value.length === 0}
          value={choice.value?.id}
          options={choices.value.map(({ id }) => id)}
          onChoose={(id) => (chosenIds.value = { ...chosenIds.value, [brush.value]: id })}
        />
      </div>
      <PainterMap painter={painter} label="Stage" />
      <div class="stage-bar">
        {size("Width", width, (side) => [side, height])} ×{size("Height", height, (side) => [width, side])}
        <span class="stage-gap" />
        <UndoButtons painter={painter} undo="Undo the stroke" redo="Redo the stroke" />
        <Button look="primary" icon={Play} onClick={() => finishPainting(workshop)}>
          Play it
        </Button>
      </div>
      <PieceList board={board} definitions={definitions.value} onChange={change} />
    </div>
  );
}
