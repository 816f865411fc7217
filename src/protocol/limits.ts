/** How much the engine takes from mods. Instruction and memory budgets are the sandbox's. */
export const LIMITS = {
  /** Characters in one string of a definition, a message or a widget. */
  textLength: 10_000,
  /** Tables within tables, in a value that is checked. */
  nesting: 24,
  /** Definitions that extend one another in a row. */
  ancestry: 64,
  /** Definitions, patches, handlers and declarations of one mod. */
  contributions: 20_000,
  /** Roughly, the bytes of all definitions once they are worked out. */
  definitionBytes: 256_000_000,
  entities: 100_000,
  /** Those that one mod's code has spawned, and their corpses. */
  entitiesOfMod: 30_000,
  /** Roughly, the bytes by which all entities together differ from their definitions. */
  overrideBytes: 64_000_000,
  /** Cells of all the levels of one world, counting each layer again. */
  cells: 20_000_000,
  /** Things in one stack. More make another. */
  stack: 2_000_000_000,
  /** Of one mod. */
  timers: 10_000,
  /** Of one monster. */
  feuds: 100,
  /** Of one layer on one cell. */
  layerAmount: 1_000_000_000,
  /** On one level. */
  marks: 10_000,
  /** Consequences of one action. */
  consequences: 250_000,
  /** Consequences that follow one from another. */
  eventChain: 20_000,
  /** Cancellable events within one another. */
  eventDepth: 16,
  /** Messages that the log keeps. */
  log: 200,
  /** Animations in one frame. */
  effects: 200,
  /** Console lines from one load, or in one frame. */
  consoleLines: 500,
  /** Characters in a console line or an error. */
  lineLength: 2000,
  /** Problems from one load, or in one frame. */
  problems: 200,
  /** The `give_up_when` calls of a script within one another, and the waits that can end in one go. */
  scriptParts: 16,
  scriptWaits: 100,
  /** Dialogues that wait for one player, lines that go by when one is left, and the choices of one `ask`. */
  conversations: 16,
  skippedLines: 100,
  choices: 50,
  /** The goes in a row on which `walk_to` may be held up. */
  heldUp: 10,
  /** Failures after which a hook is switched off until the next reload. */
  failures: 3,
  /** Cells that one monster's search for a path may visit. */
  pathCells: 4000,
  /** Turns that pass for one command while no player can act. */
  idleTurns: 200,
  /** Choices of one computer player in one turn. */
  orders: 100,
  /** Ticks that one `time` command plays. */
  ticksAtOnce: 5,
  /** Seconds between two ticks. */
  interval: { min: 0.05, max: 604_800 },
} as const;
