import { Play, Redo2, TriangleAlert, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { parseStage, STAGE_LIMITS, writeStage } from "../../../../src/formats/stage/stage-file.ts";
import { decodeText, encodeText } from "../../../../src/formats/text/text.ts";
import type { Point } from "../../../../src/protocol/command.ts";
import { ZoomableMap, type Pen } from "../../../painter/zoomable-map.tsx";
import { follow, type History, historyOf, record, redo, undo } from "../../../painter/history.ts";
import { line } from "../../../painter/shapes.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { NumberBox } from "../../../forms/number-box.tsx";
import { editDraft } from "../../../project/drafts/edit-draft.ts";
import { preview } from "../preview/instance.ts";
import { draft } from "../../../project/drafts/workspace.ts";
import { finishPainting, loadProps } from "./actions.ts";
import { type Board, boardOf, resized, stageOf } from "./board.ts";
import { type Brush, BRUSHES, choicesFor, painted } from "./brush.ts";
import { PieceList } from "./piece-list.tsx";
import type { Props } from "./props.ts";
import "./stage.css";

const SMALLEST = 3;

/** Paints one of the draft's stages. Each stroke rewrites its file. */
export function StagePainter({ path }: { readonly path: string }): JSX.Element | null {
  const [props, setProps] = useState<Props>();
  useEffect(() => void loadProps().then(setProps), [preview.running.value]);
  const { key = "", name = "", files } = draft.value ?? {};
  const text = decodeText(files?.get(path) ?? new Uint8Array());
  const history = useRef(historyOf(text));
  history.current = follow(history.current, text);
  const { stage, problems } = useMemo(() => parseStage(text, { mod: name, file: path }), [text]);
  const board = useMemo(() => stage && props && boardOf(stage, props.grounds), [stage, props]);
  if (!props) return null;
  if (!board || !props.canStage) {
    const [problem] = problems;
    return (
      <EmptyState
        icon={TriangleAlert}
        title="This stage cannot be painted"
        actions={<Button onClick={finishPainting}>Back</Button>}
      >
        {problem ? `${path}:${problem.line}: ${problem.message}` : 'The game needs "#" and "." in its scenario_legend.'}
      </EmptyState>
    );
  }
  const write = (next: History): void => {
    history.current = next;
    editDraft(key, new Map([[path, encodeText(next.present)]]));
  };
  const save = (next: Board): void =>
    write(record(history.current, writeStage(stageOf(next, props.grounds, props.glyphOf))));
  const { past, future } = history.current;
  return (
    <Easel board={board} props={props} mod={name} onChange={save}>
      <IconButton
        icon={Undo2}
        label="Undo the stroke"
        disabled={past.length === 0}
        onClick={() => write(undo(history.current))}
      />
      <IconButton
        icon={Redo2}
        label="Redo the stroke"
        disabled={future.length === 0}
        onClick={() => write(redo(history.current))}
      />
      <Button look="primary" icon={Play} onClick={finishPainting}>
        Play it
      </Button>
    </Easel>
  );
}

interface EaselProps {
  readonly board: Board;
  readonly props: Props;
  readonly mod: string;
  readonly onChange: (board: Board) => void;
  readonly children: JSX.Element[];
}

function Easel({ board, props, mod, onChange, children }: EaselProps): JSX.Element {
  const [brush, setBrush] = useState<Brush>("Wall");
  const [loaded, setLoaded] = useState<Partial<Record<Brush, string>>>({});
  const stroke = useRef<Point[]>([]);
  const [wet, setWet] = useState<Board>();
  const choices = useMemo(() => choicesFor(brush, props, mod), [brush, props, mod]);
  const choice = choices.find(({ id }) => id === loaded[brush]) ?? choices[0];
  const apply = (cells: readonly Point[]): Board => painted(board, cells, brush, choice, props);
  const draw = (cells: Point[]): void => {
    stroke.current = cells;
    setWet(cells.length > 0 ? apply(cells) : undefined);
  };
  const pen: Pen = {
    down: (cell) => draw([cell]),
    move(cell) {
      const last = stroke.current.at(-1);
      const isGround = brush === "Wall" || brush === "Floor" || brush === "Terrain";
      if (last) draw(isGround ? [...stroke.current, ...line(last, cell).slice(1)] : [cell]);
    },
    up() {
      if (stroke.current.length > 0) onChange(apply(stroke.current));
      draw([]);
    },
    tap: (cell) => onChange(apply([cell])),
    cancel: () => draw([]),
  };
  const shown = wet ?? board;
  const picture = useMemo(() => props.picture(shown), [shown, props]);
  const describe = ({ x, y }: Point): string[] => {
    const { terrain, piece } = shown[y]?.[x] ?? {};
    return [...(piece ? [props.pieceLook(piece).name] : []), props.groundLook(terrain).name];
  };
  const size = (label: string, value: number, resize: (side: number) => Board): JSX.Element => (
    <NumberBox
      label={label}
      min={SMALLEST}
      max={STAGE_LIMITS.side}
      value={value}
      onNumber={(side = value) => onChange(resize(side))}
    />
  );
  const { width, height } = picture;
  return (
    <div class="stage-painter">
      <div class="stage-bar">
        <div class="stage-brushes" role="radiogroup" aria-label="Brush">
          {BRUSHES.map((name) => (
            <label key={name}>
              <input type="radio" name="brush" checked={name === brush} onChange={() => setBrush(name)} />
              {name}
            </label>
          ))}
        </div>
        <select
          class="field"
          aria-label="What to place"
          disabled={choices.length === 0}
          value={choice?.id}
          onChange={(event) => setLoaded({ ...loaded, [brush]: event.currentTarget.value })}
        >
          {choices.map(({ id }) => (
            <option key={id}>{id}</option>
          ))}
        </select>
      </div>
      <ZoomableMap label="Stage" picture={picture} describe={describe} pen={pen} />
      <div class="stage-bar">
        {size("Width", width, (side) => resized(board, side, height, props.grounds))} ×
        {size("Height", height, (side) => resized(board, width, side, props.grounds))}
        <span class="stage-gap" />
        {children}
      </div>
      <PieceList board={board} props={props} onChange={onChange} />
    </div>
  );
}
