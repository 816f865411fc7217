import { Random } from "../grid/random.ts";

/** Gives the stream that stands in for the one of a name, and the same one each time. */
type StandIns = (name: string) => Random;

/** The named random streams of a world. Drawing from one never moves another. */
export class Streams {
  readonly byName = new Map<string, Random>();
  private standIns: StandIns | undefined;

  constructor(private readonly seed: string) {}

  get(name: string): Random {
    let stream = this.byName.get(name);
    if (stream !== undefined) return stream;
    this.byName.set(name, (stream = Random.fromSeed(this.seed, name)));
    if (this.standIns !== undefined) stream.swap(this.standIns(name));
    return stream;
  }

  /** The engine's own rolls. */
  get play(): Random {
    return this.get("play");
  }

  reseed(name: string, seed: string): void {
    this.get(name).become(Random.fromSeed(seed, name));
  }

  /** Runs `work` with every stream replaced, and leaves them where they were. */
  drawFrom(standIns: StandIns, work: () => void): void {
    const outer = this.standIns;
    this.change(standIns);
    try {
      work();
    } finally {
      this.change(outer);
    }
  }

  /** A mod may be holding a stream, so each stays the same object. A second swap undoes the first. */
  private change(standIns: StandIns | undefined): void {
    for (const [name, stream] of this.byName) {
      if (this.standIns !== undefined) stream.swap(this.standIns(name));
      if (standIns !== undefined) stream.swap(standIns(name));
    }
    this.standIns = standIns;
  }
}

/** Each call gives further stand-ins, which depend on nothing but the seed and the number of calls before. */
export function standInsOf(seed: string): () => StandIns {
  const [series, named] = [Random.fromSeed(seed, ""), new Streams(seed)];
  return () => {
    // Seeding hashes, which would cost more than most spawns.
    const words = [series.bits(), series.bits(), series.bits(), series.bits()];
    const made = new Map<string, Random>();
    return (name) => {
      const stream =
        made.get(name) ??
        Random.fromState(
          named
            .get(name)
            .state()
            .map((word, at) => word ^ (words[at] ?? 0)),
        );
      made.set(name, stream);
      return stream;
    };
  };
}
