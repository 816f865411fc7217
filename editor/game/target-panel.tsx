import type { JSX } from "preact";
import { bearing, playerOf } from "../../src/controls/description.ts";
import { type ControlState, examinedPanels } from "../../src/controls/state.ts";
import type { EntityView } from "../../src/protocol/frame.ts";
import { LookPicture } from "../render/look-picture.tsx";
import { ItemText } from "../render/text.tsx";
import { Widgets } from "./widgets/widgets.tsx";

interface TargetPanelProps {
  readonly state: ControlState;
  readonly target: EntityView;
}

/** What the game says of the targeted enemy. */
export function TargetPanel({ state, target }: TargetPanelProps): JSX.Element {
  const detail = bearing(playerOf(state.frame.map) ?? target, target);
  return (
    <div class="game-panel" role="group" aria-label="Target" aria-live="polite">
      <h2 class="caption">Target</h2>
      <ul class="game-list">
        <li>
          <LookPicture entity={target} />
          <ItemText item={{ text: target.name, detail }} />
        </li>
      </ul>
      <Widgets widgets={examinedPanels(state).flatMap(({ widgets }) => widgets)} />
    </div>
  );
}
