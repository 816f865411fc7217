import type { JSX, RenderableProps } from "preact";
import type { Frame } from "../../src/protocol/frame.ts";
import { choosablesIn } from "../../src/protocol/panel.ts";
import { Button } from "../ui/button.tsx";
import { DialogueBox } from "./dialogue-box.tsx";
import { DownloadText, Sheet } from "./sheet.tsx";
import { type Chooser, CHOOSER } from "./widgets/choosing.tsx";
import { inColour } from "../render/text.tsx";
import { Widgets } from "./widgets/widgets.tsx";
import { type ControlProps } from "./use-controls.ts";

/** Whichever screen is open: the game's own, the history of messages, what it says before it starts, or a dialogue. */
export function GameSheets({ state, controls }: ControlProps): JSX.Element | null {
  const { frame, screen, overlay, intro, bindings } = state;
  const close = (): void => controls.request({ change: { overlay: undefined, screen: undefined } });
  if (overlay === "intro") {
    return (
      <Sheet title={intro[0]?.title || frame.title} onClose={close}>
        <Widgets widgets={intro.flatMap(({ widgets }) => widgets)} />
        <Button look="primary" onClick={close}>
          Begin
        </Button>
      </Sheet>
    );
  }
  if (overlay === "log") {
    return (
      <Sheet title="Message history" onClose={close}>
        <ol class="game-history">
          {frame.log.toReversed().map(({ serial, turn, text, colour }) => (
            <li key={serial}>
              <span class="faint">{turn}</span> <span style={inColour(colour)}>{text}</span>
            </li>
          ))}
        </ol>
      </Sheet>
    );
  }
  if (!screen || !frame.screen) {
    const isCovered = (state.prompt ?? state.look ?? overlay) !== undefined;
    return frame.dialogue && !isCovered ? (
      <DialogueBox dialogue={frame.dialogue} state={state} controls={controls} />
    ) : null;
  }
  const { panel } = frame.screen;
  const rows = choosablesIn(panel.widgets);
  const letters = bindings.lettersFor(rows);
  const chooser: Chooser = {
    choose: (handles) => controls.request({ choose: handles }),
    keys: new Map(rows.map((row, index) => [row, letters[index]])),
    current: rows[screen.selected],
  };
  const tools = rows.length === 0 && <DownloadText name={panel.title} panels={[panel]} />;
  return (
    <Sheet title={panel.title} onClose={close} tools={tools}>
      <CHOOSER.Provider value={chooser}>
        <Widgets widgets={panel.widgets} />
      </CHOOSER.Provider>
    </Sheet>
  );
}

export function Ending({ frame, children }: RenderableProps<{ readonly frame: Frame }>): JSX.Element {
  const panels = frame.panels.filter(({ place }) => place === "ending");
  return (
    <div class={`game-ending card game-${frame.outcome}`}>
      <h2>{frame.outcome === "won" ? "You have won" : "You have lost"}</h2>
      <p>{frame.log.at(-1)?.text}</p>
      <p class="faint">
        {frame.title} · turn {frame.turn} · seed {frame.seed}
      </p>
      {panels.length > 0 && (
        <div class="game-sheet-body" tabIndex={0}>
          <Widgets widgets={panels.flatMap(({ widgets }) => widgets)} />
        </div>
      )}
      <div class="game-ending-actions">
        {children}
        {panels.length > 0 && <DownloadText name={frame.title} panels={panels} />}
      </div>
    </div>
  );
}
