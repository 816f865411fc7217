import type { ComponentType } from "preact";

/** A tab under the editor. */
export interface Tool {
  readonly title: string;
  readonly Content: ComponentType;
  /** A figure beside the title. Zero is not shown. */
  readonly count?: () => number;
  /** Buttons at the end of the row of tabs. */
  readonly Actions?: ComponentType;
}
