/** How a kernel whose work is not known beforehand reports it. */
export interface Effort {
  /** Bills the visits to some cells. It throws once the budget is spent. */
  readonly spend: (cells: number) => void;
  /** Shows the sketch as it is now as a step. Unset when nobody is watching. */
  readonly progress?: (() => void) | undefined;
}
