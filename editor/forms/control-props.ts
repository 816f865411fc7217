import type { JSX } from "preact";
import type { Vocabulary } from "../../src/formats/editing/vocabulary.ts";
import type { Json } from "../../src/protocol/schema.ts";

/** What the owner of a field gives to all of its controls, however deeply they are nested. */
interface FieldContext {
  /** The definitions that ids can name. */
  readonly words: Vocabulary;
  /** Draws the name of a definition in a list. */
  readonly link: (kind: string, id: string) => JSX.Element;
  /** Returns a function that restores the field as it is now. A box calls that when its text stops being valid. */
  readonly checkpoint: () => () => void;
}

export interface ControlProps {
  readonly label: string;
  readonly value: Json | undefined;
  readonly context: FieldContext;
  readonly onChange: (value: Json | undefined) => void;
}
