import type { Answer } from "./command.ts";

/** A piece of a screen. All text is plain text, and every colour is `#rrggbb`. */
export type Widget =
  | { readonly type: "text"; readonly text: string; readonly colour?: string }
  | { readonly type: "heading"; readonly text: string }
  | {
      readonly type: "bar";
      readonly label: string;
      readonly value: number;
      readonly max: number;
      readonly colour?: string;
    }
  | { readonly type: "list"; readonly items: readonly ListItem[]; readonly empty?: string }
  | { readonly type: "table"; readonly columns?: readonly string[]; readonly rows: readonly (readonly string[])[] }
  | { readonly type: "button"; readonly label: string; readonly command: string };

export interface ListItem {
  readonly text: string;
  readonly glyph?: string;
  readonly colour?: string;
  readonly detail?: string;
}

export interface PanelView {
  readonly id: string;
  readonly title: string;
  readonly widgets: readonly Widget[];
}

/** A command as a front end lists and binds it. Keys are `KeyboardEvent.key` values, with `"Space"` for a space. */
export interface CommandView {
  readonly id: string;
  readonly label: string;
  readonly keys: readonly string[];
}

/** What a command asks before it runs. Send the command again with one more answer, or drop it to cancel. */
export type PromptView = {
  readonly command: string;
  readonly answers: readonly Answer[];
  readonly text: string;
} & (
  | { readonly type: "direction" | "cell" | "confirm" }
  | { readonly type: "choice"; readonly options: readonly ListItem[] }
);
