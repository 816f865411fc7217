import type { ClockName, Seat } from "./clock.ts";
import type { Answer, Order, Point } from "./command.ts";
import type { MapView } from "./frame.ts";
import type { BuiltIn } from "./keys.ts";
import type { Numeric } from "./numeric.ts";

/** A piece of a screen. All text is plain text, and every colour is `#rrggbb`. */
export type Widget =
  | { readonly type: "text"; readonly text: string; readonly colour?: string }
  | { readonly type: "heading"; readonly text: string }
  | {
      readonly type: "bar";
      readonly label: string;
      readonly value: Numeric;
      readonly max: Numeric;
      readonly colour?: string;
    }
  | ({ readonly type: "list" | "tree"; readonly items: readonly Item[] } & Holder)
  | ({ readonly type: "table"; readonly columns?: readonly string[]; readonly rows: readonly TableRow[] } & Holder)
  | ({ readonly type: "button"; readonly label: string } & Handles)
  | Chart
  | { readonly type: "row" | "column"; readonly widgets: readonly Widget[] }
  | Plot
  /** A piece of any level, with `centre` counted from the piece's own corner. */
  | { readonly type: "map"; readonly map: MapView; readonly centre: Point };

export interface Chart {
  readonly type: "chart";
  readonly label: string;
  readonly style: "line" | "bar";
  /** What the places along the bottom are, and the number of the first. */
  readonly across: string;
  readonly first: Numeric;
  readonly series: readonly { readonly label: string; readonly colour?: string; readonly values: readonly Numeric[] }[];
}

/** Points on a plane, such as a star map, which a player can pan and zoom. */
export interface Plot {
  readonly type: "plot";
  readonly label: string;
  readonly points: readonly (Item & Point & { readonly ring?: number })[];
  readonly lines: readonly { readonly from: Point; readonly to: Point; readonly colour?: string }[];
}

interface Holder {
  readonly empty?: string;
  /** Given when a row is dropped here, with that row's `drag` as one more answer. */
  readonly onDrop?: Order;
}

/** What can be done with a button or a row. */
export interface Handles {
  readonly order?: Order;
  /** Why the order cannot be given. */
  readonly disabled?: string;
  readonly key?: string;
  readonly selected?: boolean;
  readonly drag?: Answer;
  readonly onDrop?: Order;
}

export interface ListItem {
  readonly text: string;
  readonly glyph?: string;
  readonly colour?: string;
  readonly detail?: string;
}

export interface Item extends ListItem, Handles {
  /** Only in a tree. */
  readonly children?: readonly Item[];
}

export interface TableRow extends Handles {
  readonly cells: readonly string[];
  readonly colour?: string;
}

/** Every button, row and point of some widgets that gives an order, in reading order. */
export function choosablesIn(widgets: readonly Widget[]): Choosable[] {
  const branch = (item: Item): Item[] => [item, ...(item.children ?? []).flatMap(branch)];
  const all = widgets.flatMap((widget): readonly Choosable[] => {
    if ("items" in widget) return widget.items.flatMap(branch);
    if ("rows" in widget) return widget.rows;
    if ("points" in widget) return widget.points;
    if ("widgets" in widget) return choosablesIn(widget.widgets);
    return widget.type === "button" ? [widget] : [];
  });
  return all.filter(({ order }) => order !== undefined);
}

export type Choosable = Item | TableRow | Extract<Widget, { type: "button" }>;

export type PanelPlace = "side" | "main" | "screen" | "examine" | "ending" | "start";

export interface PanelView {
  readonly id: string;
  readonly title: string;
  readonly place: PanelPlace;
  /** For an `examine` panel: if there are any, it shows only after one of these keys is pressed. */
  readonly keys: readonly string[];
  readonly widgets: readonly Widget[];
}

/** A command as a front end lists and binds it. Keys are `KeyboardEvent.key` values, with `"Space"` for a space. */
export interface CommandView {
  readonly id: string;
  readonly label: string;
  readonly keys: readonly string[];
  /** It is never sent: its keys replace those of this function of the front end. */
  readonly builtIn?: BuiltIn;
  readonly hidden: boolean;
  /** It only opens a screen, which it can do after the end too. */
  readonly passive: boolean;
}

export type Option = ListItem & Pick<Handles, "disabled" | "key"> & { readonly answer: Answer };

export type Question =
  | { readonly type: "confirm" }
  | { readonly type: "direction"; readonly yourself: boolean }
  | { readonly type: "cell" | "target"; readonly range?: number }
  | { readonly type: "choice"; readonly options: readonly Option[] }
  | { readonly type: "number"; readonly min: Numeric; readonly max: Numeric; readonly initial: Numeric }
  | { readonly type: "text"; readonly longest: number; readonly initial: string };

/** What a command asks before it runs. Send the command again with one more answer, or drop it to cancel. */
export type PromptView = Order & Question & { readonly text: string };

/** What a game asks before it starts. */
export interface ChoiceView {
  readonly id: string;
  readonly label: string;
  readonly options: readonly { readonly id: string; readonly label: string; readonly description: string }[];
  readonly default: string;
}

export interface GameOffer {
  /** The id of its mod. */
  readonly mod: string;
  readonly title: string;
  readonly description: string;
  readonly choices: readonly ChoiceView[];
  /** The usual one first. */
  readonly clocks: readonly ClockName[];
  /** Who usually plays, and how many seats there can be. */
  readonly seats: { readonly usual: readonly Seat[]; readonly fewest: number; readonly most: number };
}
