import type { ClockCommand } from "../protocol/clock.ts";
import type { Command, Point } from "../protocol/command.ts";
import type { Frame, ViewOptions } from "../protocol/frame.ts";
import { Bindings, type Keymap } from "./bindings.ts";
import { targetsOn } from "./description.ts";
import { type Intent, meaningOf, meaningOfClick, nextTarget } from "./meaning.ts";
import { type ControlState, type OpenPrompt, targetOf } from "./state.ts";

/** What a front end does for its controls. A request that was lost gives no frame. */
export interface Host {
  command(command: Command, view: ViewOptions): Promise<Frame | undefined>;
  view(view: ViewOptions): Promise<Frame | undefined>;
  changed(state: ControlState): void;
  quit?(): void;
}

/** Who is at the screen when a game is first shown: the player of its frame, any of its people, or its author. */
export type Viewer = "player" | "unknown" | "author";

const TRAVEL_STEP_MS = 45;
/** Quick typing is kept while a turn runs. Keys beyond this many are dropped, as the player cannot see their effect. */
const MOST_TYPED_AHEAD = 16;

/** Turns keys and clicks into commands, one at a time, each read against the frame that the last one gave. */
export class Controls {
  #state: ControlState;
  #keymap: Keymap;
  #busy = false;
  /** Travel, or a command that repeats, is under way. */
  #repeating: Command | undefined;
  #waiting: (() => void)[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    frame: Frame,
    private readonly host: Host,
    keymap: Keymap = {},
    // Only a new game has start panels, and the person who started it has the first go.
    private readonly viewer: Viewer = frame.panels.some(({ place }) => place === "start") ? "player" : "unknown",
  ) {
    const intro = frame.panels.filter(({ place }) => place === "start");
    const [bindings, overlay] = [new Bindings(frame.commands, keymap), intro.length > 0 ? "intro" : undefined] as const;
    this.#keymap = keymap;
    const handOver = viewer === "unknown" ? personToAsk(frame, frame.player) : undefined;
    this.#state = { frame, bindings, intro, overlay, prompt: opened(frame), handOver };
  }

  get state(): ControlState {
    return this.#state;
  }

  /** Takes a frame that came by other means, such as a reload. */
  show(frame: Frame): void {
    if (frame === this.#state.frame || this.#busy) return;
    const { screen, look, target, handOver, frame: old } = this.#state;
    const isAnothers = frame.player !== old.player && this.viewer !== "author";
    this.#change({
      frame,
      handOver: handOver ?? (isAnothers ? personToAsk(frame, old.player) : undefined),
      bindings: new Bindings(frame.commands, this.#keymap),
      prompt: undefined,
      refusal: frame.refusal,
    });
    if ((screen ?? look ?? target) !== undefined) this.#refresh();
  }

  rebind(keymap: Keymap): void {
    this.#keymap = keymap;
    this.#change({ bindings: new Bindings(this.#state.frame.commands, keymap) });
  }

  /** Returns whether the key is the game's, so that the front end should not act on it too. */
  press(key: string, held = false): boolean {
    if (this.#repeating) {
      this.stop();
      return true;
    }
    const intent = meaningOf(this.#state, key);
    // A held key would pile up behind a slow turn. Nor may it answer the prompt, dialogue or hand-over screen that it opened.
    const answers = intent !== undefined && ("answer" in intent || "choose" in intent);
    const { handOver, frame } = this.#state;
    const isStale = held && (this.#busy || answers || (handOver ?? frame.dialogue) !== undefined);
    if (!isStale) this.#whenFree(() => this.act(meaningOf(this.#state, key)));
    // An arrow key that means nothing in a dialogue must not scroll the page.
    return intent !== undefined || (frame.dialogue !== undefined && this.#state.bindings.direction(key) !== undefined);
  }

  click(cell: Point): void {
    this.stop();
    this.#whenFree(() => this.act(meaningOfClick(this.#state, cell)));
  }

  /** For buttons: waits its turn, then does what a key would. */
  request(intent: Intent): void {
    this.stop();
    this.#whenFree(() => this.act(intent));
  }

  /** Tells the clock the time. It leaves open whatever the player is in the middle of. */
  tell(command: ClockCommand): Promise<void> {
    return new Promise((done) => {
      const send = (): void => this.#ask(this.host.command(command, this.#view()), () => ({}), done);
      if (this.#busy) this.#told = send;
      else send();
    });
  }

  #told: (() => void) | undefined;

  /** Shows another person's view. */
  takeSeat(player: number): void {
    this.#whenFree(() => {
      this.#change({ prompt: undefined, screen: undefined, look: undefined, target: undefined, refusal: undefined });
      this.#ask(this.host.view({ player }), () => ({ handOver: undefined }));
    });
  }

  /** Ends travel, and forgets keys that have not been acted on. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#repeating = undefined;
    this.#waiting = [];
    if (this.#state.destination) this.#change({ destination: undefined });
  }

  private act(intent: Intent | undefined): void {
    if (intent === undefined) return;
    const { prompt, frame, handOver } = this.#state;
    if ("send" in intent) return this.#send(intent.send);
    if ("change" in intent) {
      const { look } = this.#state;
      this.#change({ refusal: undefined, ...intent.change });
      const isBackOnTarget = look !== undefined && this.#state.look === undefined && this.#state.target !== undefined;
      return intent.refresh || isBackOnTarget ? this.#refresh() : undefined;
    }
    if ("answer" in intent) {
      const { command, answers = [] } = prompt?.view ?? {};
      return command === undefined
        ? undefined
        : this.#send({ type: "run", id: command, answers: [...answers, intent.answer] });
    }
    if ("choose" in intent) {
      const { order, disabled } = intent.choose;
      if (disabled !== undefined) return this.#change({ refusal: disabled });
      return order && this.#send({ type: "run", id: order.command, answers: order.answers });
    }
    const { builtIn } = intent;
    if (builtIn === "take_seat") this.takeSeat(handOver ?? frame.player);
    else if (builtIn === "save_and_quit") this.host.quit?.();
    else if (builtIn === "look" && frame.map)
      this.act({ change: { look: { cursor: firstCursor(frame, this.#state.target) } }, refresh: true });
    else if (builtIn === "target" && frame.map) this.#moveTarget();
    else if (builtIn === "log") this.act({ change: { overlay: builtIn }, refresh: true });
    else if (builtIn === "help" || (builtIn === "map" && frame.map)) this.#change({ overlay: builtIn });
  }

  #moveTarget(): void {
    const targets = targetsOn(this.#state.frame.map);
    const next = targets[(targets.findIndex(({ id }) => id === this.#state.target) + 1) % targets.length];
    if (next === undefined) this.#change({ refusal: "There is no enemy near." });
    else this.act({ change: { target: next.id }, refresh: true });
  }

  #view(): ViewOptions {
    const { frame, screen, look, target, overlay } = this.#state;
    const examine = look?.cursor ?? (target === undefined ? undefined : { entity: target });
    return { player: frame.player, screen: screen?.order, examine, history: overlay === "log" };
  }

  #refresh(): void {
    this.#ask(this.host.view(this.#view()), () => ({}));
  }

  #send(given: Command, isRepeat = false): void {
    const { player } = this.#state.frame;
    const command = player === 0 ? given : { ...given, player };
    const destination = command.type === "travel" ? { x: command.x, y: command.y } : undefined;
    if (destination) this.#repeating = command;
    this.#ask(this.host.command(command, this.#view()), (frame) => {
      const isStopped = this.#waiting.length > 0 || ((isRepeat || destination) && !this.#repeating);
      this.#repeating = frame.travelling && !isStopped ? command : undefined;
      if (this.#repeating) {
        this.#timer = setTimeout(() => this.#whenFree(() => this.#send(command, true)), TRAVEL_STEP_MS);
      }
      return {
        prompt: opened(frame, this.#state.target),
        refusal: frame.refusal,
        destination: this.#repeating && destination,
      };
    });
  }

  #ask(request: Promise<Frame | undefined>, changes: (frame: Frame) => Partial<ControlState>, done?: () => void): void {
    this.#busy = true;
    void request.then((frame) => {
      this.#busy = false;
      if (frame === undefined) this.stop();
      else {
        const { screen, handOver: waiting, frame: old } = this.#state;
        const order = frame.screen?.order;
        const selected = order?.command === screen?.order.command ? (screen?.selected ?? -1) : -1;
        // Time may pass behind the hand-over screen, but only taking a seat lifts it.
        const handOver = waiting === undefined ? nextPerson(frame) : (personToAsk(frame, waiting) ?? nextPerson(frame));
        const shown = { frame, screen: order && { order, selected }, handOver };
        this.#change({ ...shown, ...changes(frame) });
        // What the last person typed ahead must not take the next one's seat, or play for them.
        if (waiting === undefined && this.#state.handOver !== undefined) this.stop();
        // Nor may steps that were typed ahead answer a dialogue.
        if (frame.dialogue !== undefined && old.dialogue === undefined) this.stop();
      }
      done?.();
      const told = this.#told;
      while (!this.#busy && this.#waiting.length > 0) this.#waiting.shift()?.();
      if (this.#busy || told === undefined) return;
      this.#told = undefined;
      told();
    });
  }

  #whenFree(action: () => void): void {
    if (!this.#busy) action();
    else if (this.#waiting.length < MOST_TYPED_AHEAD) this.#waiting.push(action);
  }

  #change(changes: Partial<ControlState>): void {
    const state = { ...this.#state, ...changes };
    this.#state = state.target === undefined || targetOf(state) ? state : { ...state, target: undefined };
    this.host.changed(this.#state);
  }
}

function opened(frame: Frame, target?: number): OpenPrompt | undefined {
  const { prompt: view } = frame;
  if (view === undefined) return undefined;
  return {
    view,
    cursor: firstCursor(frame, target),
    selected: 0,
    typed: "initial" in view ? String(view.initial) : "",
  };
}

/** Looking and aiming start on the target, or else on the nearest enemy. */
function firstCursor(frame: Frame, target: number | undefined): Point {
  const { x, y } = targetOf({ frame, target }) ?? nextTarget(frame.map);
  return { x, y };
}

/** Of several people, whom to offer the screen to: `usual`, unless the game waits for another and not for them. */
function personToAsk({ players }: Frame, usual: number): number | undefined {
  const people = players.flatMap(({ seat }, at) => (seat === "person" ? at : []));
  if (people.length < 2) return undefined;
  const inOrder = people.includes(usual) ? [usual, ...people] : people;
  return inOrder.find((at) => players[at]?.awaited) ?? inOrder[0];
}

/** Whom to hand the screen to: a person who may give orders, when this one may not. */
function nextPerson({ players, player, clock }: Frame): number | undefined {
  // Under this clock a waiting player still has orders to give, so seats change only when asked.
  if (players[player]?.awaited || clock.name === "sequential_interrupts") return undefined;
  const next = players.findIndex(({ seat, awaited }) => seat === "person" && awaited);
  return next < 0 ? undefined : next;
}
