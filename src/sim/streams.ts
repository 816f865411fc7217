import { Random } from "../grid/random.ts";

/** The named random streams of a world. Drawing from one never moves another. */
export class Streams {
  readonly byName = new Map<string, Random>();

  constructor(private readonly seed: string) {}

  get(name: string): Random {
    let stream = this.byName.get(name);
    if (stream === undefined) this.byName.set(name, (stream = Random.fromSeed(this.seed, name)));
    return stream;
  }

  /** The engine's own rolls. */
  get play(): Random {
    return this.get("play");
  }

  reseed(name: string, seed: string): void {
    this.get(name).become(Random.fromSeed(seed, name));
  }
}
