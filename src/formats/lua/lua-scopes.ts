import type { Token } from "./lua-tokens.ts";
import type { Locals } from "./lua-tree.ts";

interface Scope {
  readonly kind: "function" | "loop" | "block";
  /** How many locals there were when it opened. */
  readonly depth: number;
  readonly labels: Map<string, Token>;
  /** For each label that is still to come, the first jump to it, and how many locals that has in scope. */
  readonly jumps: Map<string, { readonly token: Token; readonly depth: number }>;
  /** A jump past a local's declaration. That is allowed only if the label ends its block. */
  overLocal?: readonly [Token, string];
}

/** Keeps track of the locals and labels for the parser, and reports the jumps that Lua forbids. */
export class Scopes {
  readonly #open: Scope[] = [];
  readonly #locals: Locals[] = [];
  /** How many locals in scope have each name. */
  readonly #counts = new Map<string, number>();

  constructor(private readonly report: (at: Token, message: string) => void) {}

  get locals(): Locals | undefined {
    return this.#locals.at(-1);
  }

  has(name: string): boolean {
    return Boolean(this.#counts.get(name));
  }

  declare(name: string): void {
    this.#locals.push({ name, outer: this.locals });
    this.#count(name, 1);
  }

  enter(kind: Scope["kind"]): void {
    this.#open.push({ kind, depth: this.#locals.length, labels: new Map(), jumps: new Map() });
  }

  leave(): void {
    const { kind, depth, jumps } = this.#open.pop()!;
    for (const { name } of this.#locals.splice(depth)) this.#count(name, -1);
    if (kind === "loop") jumps.delete("break");
    for (const { token } of jumps.values()) {
      if (kind !== "function") this.jump(token);
      else if (token.text === "break") this.report(token, `<break> at line ${token.line} not inside a loop`);
      else this.report(token, `no visible label '${token.text}' for <goto> at line ${token.line}`);
    }
  }

  /** `token` is a `break`, or the name after a `goto`. */
  jump(token: Token): void {
    const { labels, jumps } = this.#top;
    if (!labels.has(token.text) && !jumps.has(token.text)) jumps.set(token.text, { token, depth: this.#locals.length });
  }

  label(token: Token): void {
    const [scope, { text }] = [this.#top, token];
    const [earlier, jump] = [scope.labels.get(text), scope.jumps.get(text)];
    if (earlier) this.report(token, `label '${text}' already defined on line ${earlier.line}`);
    scope.labels.set(text, token);
    scope.jumps.delete(text);
    const skipped = jump && this.#locals[jump.depth];
    if (!skipped) return;
    const message = `<goto ${text}> at line ${jump.token.line} jumps into the scope of local '${skipped.name}'`;
    scope.overLocal ??= [jump.token, message];
  }

  /** Code follows, so no label before it ends its block. */
  goOn(): void {
    const { overLocal } = this.#top;
    if (overLocal) this.report(...overLocal);
  }

  get #top(): Scope {
    return this.#open.at(-1)!;
  }

  #count(name: string, by: number): void {
    this.#counts.set(name, (this.#counts.get(name) ?? 0) + by);
  }
}
