import { formatProblem, type Origin, type Problem, problemAt, THE_SAVE } from "../../protocol/problem.ts";
import { type Address, describeAddress } from "../baseline/address.ts";
import { codeAddress } from "../baseline/code.ts";
import type { Proto } from "../vm.ts";

const MOST_PROBLEMS = 100;

/** Words what a save held that the present code cannot take over. Each gives nothing, for what is lost. */
export class Losses {
  readonly #problems = new Map<string, Problem>();

  get problems(): Problem[] {
    return [...this.#problems.values()];
  }

  missing(address: Address): undefined {
    return this.#about(
      address,
      (name) => `the game kept ${name}, which the code no longer has. What held it now holds nil, or its first value.`,
    );
  }

  copied(address: Address): undefined {
    return this.#about(
      address,
      (name) => `the game kept ${name}, which the code no longer has. It goes on with a copy.`,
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
      (name) => `play had changed ${name}, which the code no longer has. The change is dropped.`,
    );
  }

  overruled(address: Address): undefined {
    const { name, origin } = describeAddress(address);
    return this.overruledAt(origin, name);
  }

  overruledAt(origin: Origin, name: string): undefined {
    return this.add(
      origin,
      `play had changed ${name}, but its first value has been edited, so it starts again from that.`,
    );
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
    const problem = { ...problemAt(origin, message, "warning"), isNote: true };
    if (this.#problems.size < MOST_PROBLEMS) this.#problems.set(formatProblem(problem), problem);
    return undefined;
  }

  #about(address: Address, message: (name: string) => string): undefined {
    if (this.#problems.size >= MOST_PROBLEMS) return undefined;
    const { name, origin } = describeAddress(address);
    return this.add(origin, message(name));
  }
}

function ending(isScript: boolean): string {
  return isScript
    ? "each script that was waiting in it starts again"
    : "each coroutine that was waiting in it cannot go on";
}
