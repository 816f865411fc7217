import { formatProblem, type Origin, type Problem, problemAt, THE_SAVE } from "../../protocol/problem.ts";
import { type Address, describeAddress } from "../baseline/address.ts";
import { codeAddress } from "../baseline/code.ts";
import type { Proto } from "../vm.ts";
import type { Clash } from "./patches.ts";

const MOST_PROBLEMS = 100;
/** Many losses have the same words, and each takes time to name. */
const MOST_NAMED = 2000;

const CLASHES: Record<Clash, string> = {
  edited: "but its first value has been edited, so it starts again from that",
  list: "but the code now gives it other items, so it starts again from those",
  removed: "which the code no longer sets. It keeps play's value under that name",
};

/** Words what a save held that the present code cannot take over. Each gives nothing, for what is lost. */
export class Losses {
  readonly #problems = new Map<string, Problem>();
  #named = 0;
  #isCut = false;

  get problems(): Problem[] {
    const rest = this.#isCut ? [noteAt(THE_SAVE, "more could not be carried over than is listed.")] : [];
    return [...this.#problems.values(), ...rest];
  }

  missing(address: Address): undefined {
    return this.#about(
      address,
      (name) =>
        `the game kept ${name}, which is no longer there under that name. What held it lets go of it, and a script that needs it starts again.`,
    );
  }

  missingClass(address: Address): undefined {
    return this.#about(
      address,
      (name) =>
        `tables in the game had ${name} as their metatable, and lose it, as it is no longer there under that name. A name from register_metatable outlasts a rename.`,
    );
  }

  unregistered(address: Address): undefined {
    return this.#about(
      address,
      (name) =>
        `the metatable "${name}" is no longer registered. The game's tables of that class have no methods until it is again.`,
    );
  }

  tooDeep(): undefined {
    return this.add(THE_SAVE, "the game kept values that are nested too deeply to be made again. They are dropped.");
  }

  copied(address: Address): undefined {
    return this.#about(
      address,
      (name) => `the game kept ${name}, which is no longer there under that name. It goes on with a copy.`,
    );
  }

  unmade(name: string): undefined {
    return this.add(
      THE_SAVE,
      `the game kept a value from ${name}, which the edited code cannot make. What held it now holds nil.`,
    );
  }

  dropped(address: Address): undefined {
    return this.#about(
      address,
      (name) => `play had changed ${name}, which is no longer there under that name. The change is dropped.`,
    );
  }

  overruled(address: Address): undefined {
    const { name, origin } = describeAddress(address);
    return this.clashed("edited", origin, name);
  }

  clashed(clash: Clash, origin: Origin, name: string): undefined {
    return this.add(origin, `play had changed ${name}, ${CLASHES[clash]}.`);
  }

  unmatched(code: Address): undefined {
    return this.#about(
      code,
      (name) =>
        `play made a function from ${name}, and no function of the edited code is surely the same one. It is dropped.`,
    );
  }

  lacksVariable(code: Proto, variable: string): undefined {
    return this.#about(
      codeAddress(code),
      (name) =>
        `play made a function from ${name} before that used "${variable}", so it has no value for it. It is dropped.`,
    );
  }

  edited(code: Proto, isScript: boolean): undefined {
    return this.#about(codeAddress(code), (name) => `${name} has been edited, so ${ending(isScript)}.`);
  }

  heldLost(code: Proto, isScript: boolean): undefined {
    return this.#about(
      codeAddress(code),
      (name) => `${name} held something that the code no longer has, so ${ending(isScript)}.`,
    );
  }

  add(origin: Origin, message: string): undefined {
    const problem = noteAt(origin, message);
    if (this.#problems.size < MOST_PROBLEMS) this.#problems.set(formatProblem(problem), problem);
    else this.#isCut = true;
    return undefined;
  }

  #about(address: Address, message: (name: string) => string): undefined {
    if (++this.#named > MOST_NAMED) return void (this.#isCut = true);
    const { name, origin } = describeAddress(address);
    return this.add(origin, message(name));
  }
}

function noteAt(origin: Origin, message: string): Problem {
  return { ...problemAt(origin, message, "warning"), isNote: true };
}

function ending(isScript: boolean): string {
  return isScript
    ? "each script that was waiting in it starts again or, in a dialogue, ends"
    : "each coroutine that was waiting in it cannot go on";
}
