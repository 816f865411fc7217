import type { Size } from "../../grid/geometry.ts";
import type { Image } from "../picture/png.ts";

/** What a user needs to pick the tiles that are a map's walls. Tile 0 stands for the cells that have none. */
export interface WallQuestion extends Size {
  readonly file: string;
  /** In the order of their tilesets. */
  readonly tiles: readonly {
    readonly gid: number;
    readonly label: string;
    readonly count: number;
    readonly image: Image | undefined;
  }[];
  /** The whole map, if any of its pictures is to be had. */
  readonly overview: Image | undefined;
  readonly guess: ReadonlySet<number>;
  /** The top tile of a cell. */
  readonly gidAt: (cell: number) => number;
  /** 1 for each cell that these tiles would make a wall. */
  readonly wallsOf: (gids: ReadonlySet<number>) => Uint8Array;
}
