import type { ComponentType } from "preact";

/** A tab under the editor. */
export interface Tool {
  readonly title: string;
  readonly Content: ComponentType;
  /** A figure beside the title. Zero is not shown. */
  readonly count?: () => number;
  /** It takes half the height of the view while it is open. */
  readonly roomy?: boolean;
  /** Keeps the tool up to date while the Workshop is open, until the function that it returns is called. */
  readonly follow?: () => () => void;
  /** Buttons at the end of the row of tabs. */
  readonly Actions?: ComponentType;
}
