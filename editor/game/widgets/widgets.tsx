import type { JSX } from "preact";
import type { MapView } from "../../../src/protocol/frame.ts";
import { round } from "../../../src/protocol/numeric.ts";
import type { Item, PanelView, Widget } from "../../../src/protocol/panel.ts";
import { GameMap } from "../map/game-map.tsx";
import { ChartView } from "./chart.tsx";
import { Choice, useDropTarget } from "./choosing.tsx";
import { Panes, titlesOf } from "./panes.tsx";
import { PlotView } from "./plot.tsx";
import { inColour, ItemText } from "../../render/text.tsx";
import "./widgets.css";
import "./panes.css";
import "./plot.css";

export function Panel({ panel }: { readonly panel: PanelView }): JSX.Element {
  return (
    <div class="game-panel" role="group" aria-label={panel.title || undefined}>
      {panel.title !== "" && <h2 class="caption">{panel.title}</h2>}
      <Widgets widgets={panel.widgets} />
    </div>
  );
}

export function Widgets({ widgets }: { readonly widgets: readonly Widget[] }): JSX.Element {
  return (
    <>
      {widgets.map((widget, index) => (
        <WidgetView key={index} widget={widget} />
      ))}
    </>
  );
}

function WidgetView({ widget }: { readonly widget: Widget }): JSX.Element {
  switch (widget.type) {
    case "text":
      return <p style={inColour(widget.colour)}>{widget.text}</p>;
    case "heading":
      return <p class="game-heading">{widget.text}</p>;
    case "bar":
      return <Bar {...widget} />;
    case "list":
    case "tree":
      return <List {...widget} />;
    case "table":
      return <Table {...widget} />;
    case "button":
      return (
        <Choice handles={widget} class="game-button">
          <span>{widget.label}</span>
        </Choice>
      );
    case "row":
    case "column":
      return <Group {...widget} />;
    case "chart":
      return <ChartView chart={widget} />;
    case "plot":
      return <PlotView plot={widget} />;
    case "map":
      return <SmallMap map={widget.map} />;
  }
}

function Group({ type, widgets }: Extract<Widget, { type: "row" | "column" }>): JSX.Element {
  const titles = type === "row" ? titlesOf(widgets) : undefined;
  const views = widgets.map((widget, index) => <WidgetView key={index} widget={widget} />);
  return titles ? <Panes titles={titles}>{views}</Panes> : <div class={`game-${type}`}>{views}</div>;
}

function Bar({ label, value, max, colour }: Extract<Widget, { type: "bar" }>): JSX.Element {
  const share = max > 0 ? Math.min(Math.max(Number(value) / Number(max), 0), 1) : 0;
  return (
    <div class="game-bar">
      <span>{label}</span>{" "}
      <span class="game-bar-value" style={inColour(colour)}>
        {`${round(value)} / ${round(max)}`}
      </span>
      <span class="game-bar-track" aria-hidden="true">
        <span style={{ width: `${share * 100}%`, backgroundColor: colour }} />
      </span>
    </div>
  );
}

function List({ items, empty, onDrop }: Extract<Widget, { type: "list" | "tree" }>): JSX.Element {
  return (
    <div class={onDrop ? "game-drop-area" : undefined} {...useDropTarget(onDrop)}>
      {items.length === 0 ? <p class="faint">{empty}</p> : <Items items={items} />}
    </div>
  );
}

function Items({ items }: { readonly items: readonly Item[] }): JSX.Element {
  return (
    <ul class="game-list">
      {items.map((item, index) => (
        <li key={index}>
          <Choice handles={item} class="game-item">
            <ItemText item={item} />
          </Choice>
          {item.children && item.children.length > 0 && <Items items={item.children} />}
        </li>
      ))}
    </ul>
  );
}

function Table({ columns, rows, empty, onDrop }: Extract<Widget, { type: "table" }>): JSX.Element {
  const target = useDropTarget(onDrop);
  if (rows.length === 0)
    return (
      <p class="faint" {...target}>
        {empty}
      </p>
    );
  return (
    <table class="game-table" {...target}>
      {columns && (
        <thead>
          <tr>{columns.map((name, index) => (name === "" ? <td key={index} /> : <th key={index}>{name}</th>))}</tr>
        </thead>
      )}
      <tbody>
        {rows.map((row, index) => (
          <tr key={index} style={inColour(row.colour)}>
            {row.cells.map((text, column) => (
              <td key={column}>
                {column === 0 ? (
                  <Choice handles={row} class="game-item">
                    {text}
                  </Choice>
                ) : (
                  text
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function SmallMap({ map }: { readonly map: MapView }): JSX.Element {
  const display = { map, effects: [], lighting: "play", cell: "fit", target: undefined } as const;
  return (
    <div class="game-glimpse">
      <GameMap {...display} aiming={false} onCell={() => undefined} />
    </div>
  );
}
