import type { JSX } from "preact";
import { panelText } from "../../src/protocol/panel-text.ts";
import type { ListItem, PanelView, Widget } from "../../src/protocol/panel.ts";
import { legible } from "../render/colour.ts";

type OnCommand = (id: string) => void;

/** The style for text in a mod's colour. */
export function inColour(colour: string | undefined): { color?: string } {
  return colour === undefined ? {} : { color: legible(colour) };
}

export function Glyph({ glyph, colour }: { readonly glyph: string; readonly colour?: string }): JSX.Element {
  return (
    <span class="game-glyph" style={inColour(colour)} aria-hidden="true">
      {glyph}
    </span>
  );
}

export function Item({ item }: { readonly item: ListItem }): JSX.Element {
  const { glyph, colour, text, detail } = item;
  return (
    <>
      {glyph !== undefined && <Glyph glyph={glyph} colour={colour} />}
      <span class="game-item-text" style={inColour(glyph === undefined ? colour : undefined)}>
        {text}
      </span>{" "}
      {detail !== undefined && <span class="game-faint">{detail}</span>}
    </>
  );
}

export function Panel({ panel, onCommand }: { readonly panel: PanelView; readonly onCommand: OnCommand }): JSX.Element {
  return (
    <div class="game-panel" role="group" aria-label={panel.title}>
      {panel.title !== "" && <h2 class="caption">{panel.title}</h2>}
      {panel.widgets.map((widget, index) => (
        <WidgetView key={index} widget={widget} onCommand={onCommand} />
      ))}
    </div>
  );
}

export function WidgetView({
  widget,
  onCommand,
}: {
  readonly widget: Widget;
  readonly onCommand: OnCommand;
}): JSX.Element {
  switch (widget.type) {
    case "text":
      return <p style={inColour(widget.colour)}>{widget.text}</p>;
    case "heading":
      return <p class="game-heading">{widget.text}</p>;
    case "bar":
      return <Bar {...widget} />;
    case "list":
      if (widget.items.length === 0) return <p class="game-faint">{widget.empty}</p>;
      return (
        <ul class="game-list">
          {widget.items.map((item, index) => (
            <li key={index}>
              <Item item={item} />
            </li>
          ))}
        </ul>
      );
    case "table":
      return <Table {...widget} />;
    case "button":
      return (
        <button type="button" class="button" onClick={() => widget.order && onCommand(widget.order.command)}>
          {widget.label}
        </button>
      );
    default:
      return <pre>{panelText({ title: "", widgets: [widget] })}</pre>;
  }
}

function Bar({ label, value, max, colour }: Extract<Widget, { type: "bar" }>): JSX.Element {
  const share = max > 0 ? Math.min(Math.max(value / max, 0), 1) : 0;
  return (
    <div class="game-bar">
      <span>{label}</span>{" "}
      <span class="game-bar-value">
        {value} / {max}
      </span>
      <span class="game-bar-track" aria-hidden="true">
        <span style={{ width: `${share * 100}%`, backgroundColor: colour }} />
      </span>
    </div>
  );
}

function Table({ columns, rows }: Extract<Widget, { type: "table" }>): JSX.Element {
  return (
    <table class="game-table">
      {columns && (
        <thead>
          <tr>{columns.map((name, index) => (name === "" ? <td key={index} /> : <th key={index}>{name}</th>))}</tr>
        </thead>
      )}
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {row.cells.map((text, column) => (
              <td key={column}>{text}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
