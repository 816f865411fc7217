import { X } from "lucide-preact";
import type { JSX } from "preact";
import { jsonText } from "../../../../src/protocol/json-text.ts";
import type { Json } from "../../../../src/protocol/schema.ts";
import { NumberBox } from "../../../forms/number-box.tsx";
import { Glyph } from "../../../render/text.tsx";
import { IconButton } from "../../../ui/button.tsx";
import { type Board, changed, piecesOf } from "./board.ts";
import type { StageDefinitions } from "./definitions.ts";

interface PieceListProps {
  readonly board: Board;
  readonly definitions: StageDefinitions;
  readonly onChange: (board: Board) => void;
}

/** What stands on a stage, with each monster's health and sleep, and each item's count. */
export function PieceList({ board, definitions, onChange }: PieceListProps): JSX.Element {
  return (
    <ul class="stage-pieces scrolls" aria-label="On this stage">
      {piecesOf(board).map((cell) => {
        const { x, y, piece } = cell;
        const { name, glyph, colour } = definitions.pieceLook(piece);
        const { kind, fields } = definitions.definitionOf(piece) ?? {};
        const which = `${name} at ${x + 1}, ${y + 1}`;
        const set = (key: string, value: Json | undefined): void => {
          const { [key]: _, ...others } = piece.values ?? {};
          const values = value === undefined ? others : { ...others, [key]: value };
          onChange(changed(board, [cell], (square) => ({ ...square, piece: { ...piece, values } })));
        };
        const figure = (key: string, label: string, usual: string): JSX.Element => (
          <label>
            {label}
            <NumberBox
              label={`${label} of ${which}`}
              min={1}
              placeholder={usual}
              value={Number(piece.values?.[key]) || undefined}
              onNumber={(amount) => set(key, amount)}
            />
          </label>
        );
        return (
          <li key={`${x} ${y}`}>
            <Glyph glyph={glyph} colour={colour} />
            <p>
              {name} <span>{`${x + 1}, ${y + 1}`}</span>
            </p>
            {kind === "monster" && piece.id !== undefined && (
              <label>
                <input
                  type="checkbox"
                  checked={piece.values?.["asleep"] === true}
                  onChange={(event) => set("asleep", event.currentTarget.checked || undefined)}
                />
                Asleep
              </label>
            )}
            {kind === "monster" &&
              figure("hp", "Health", piece.id === undefined ? "full" : jsonText(fields?.["max_hp"]))}
            {kind === "item" && figure("count", "Count", "1")}
            <IconButton
              icon={X}
              label={`Remove ${which}`}
              disabled={piece.id === undefined}
              once
              onClick={() => onChange(changed(board, [cell], ({ terrain }) => ({ terrain })))}
            />
          </li>
        );
      })}
    </ul>
  );
}
