import { declareAnnotated } from "../../formats/lua/annotations.ts";
import { moduleExports } from "../../formats/lua/module-exports.ts";
import { fileRole, MANIFEST_PATH } from "../../formats/mod/mod-paths.ts";
import { readManifest } from "../../formats/mod/mod-source.ts";
import { findModulePath, moduleName } from "../../formats/mod/module-names.ts";
import { decodeText } from "../../formats/text/text.ts";
import { quote } from "../../formats/text/wording.ts";
import type { Signature } from "../../lua/contract.ts";
import { memoOfFiles } from "../../packs/file-memo.ts";
import type { OrderedMod } from "../../packs/load-order.ts";
import type { FunctionDeclaration } from "../../protocol/declarations.ts";
import { inFile, type LineProblem, type Problem, problemAt } from "../../protocol/problem.ts";
import { didYouMean, withFewSuggestions } from "../../protocol/suggestion.ts";
import { TypeNames } from "./type-names.ts";

/** A module that its mod lists under `modules` in `mod.json`, as its annotations describe it. */
export interface PublicModule {
  /** As another mod requires it: `base:rules.hate`. */
  readonly name: string;
  /** What a caller would name it, whatever the file calls its own table: `hate`. */
  readonly local: string;
  readonly doc: string;
  readonly functions: readonly FunctionDeclaration[];
  readonly definitionOf: Signature["definitionOf"];
  /** The names of all that it has, functions too. */
  readonly members: ReadonlySet<string>;
  /** Those of the functions whose calls are checked, by each one's place among all the functions of the file. */
  readonly signatures: ReadonlyMap<number, Signature>;
  /** The annotations of its functions that cannot be understood. What they describe takes anything. */
  readonly problems: readonly LineProblem[];
}

const exportsOf = memoOfFiles((_mod, _path, bytes) => moduleExports(decodeText(bytes)));

/** The public modules of one mod. None is read until it is asked for, so loading pays nothing for them. */
export class PublicModules {
  /** The file of each. */
  readonly #files = new Map<string, Uint8Array>();
  readonly #missing: string[] = [];
  readonly #read = new Map<string, PublicModule>();
  readonly #types: TypeNames;

  /** `all` has the mod's dependencies, whose classes its annotations may name. */
  constructor(
    private readonly mod: OrderedMod,
    all: readonly OrderedMod[],
  ) {
    const reached = all.filter(({ manifest }) => mod.dependencies.has(manifest.id));
    this.#types = new TypeNames([mod, ...reached].map(({ files }) => files));
    for (const name of mod.manifest.modules ?? []) {
      const path = findModulePath(name, mod.files) ?? "";
      const bytes = mod.files.get(path);
      if (bytes === undefined) this.#missing.push(name);
      else this.#files.set(path, bytes);
    }
  }

  has(path: string): boolean {
    return this.#files.has(path);
  }

  /** Undefined for a file that is no public module. */
  at(path: string): PublicModule | undefined {
    const bytes = this.#files.get(path);
    if (bytes !== undefined && !this.#read.has(path))
      this.#read.set(
        path,
        withFewSuggestions(() => this.#describe(path, bytes)),
      );
    return this.#read.get(path);
  }

  /** In the order of the manifest. */
  all(): PublicModule[] {
    return [...this.#files.keys()].flatMap((path) => this.at(path) ?? []);
  }

  /** Warns of each entry of `modules` that names no file. */
  missingModules(): Problem[] {
    if (this.#missing.length === 0) return [];
    const { manifest, files } = this.mod;
    const { lines } = readManifest({ name: manifest.id, files });
    const known = [...files.keys()].filter((path) => fileRole(path) === "lua").map(moduleName);
    return this.#missing.map((name) => {
      const hint = didYouMean(name, known) || ' Name it as require does, such as "ai.hoard" for ai/hoard.lua.';
      const origin = { mod: manifest.id, file: MANIFEST_PATH, line: lines[`modules.${name}`] ?? 1 };
      return problemAt(origin, `${quote(name)} in "modules" is no module of this mod.${hint}`, "warning");
    });
  }

  /** Warns of each annotation of a public module that cannot be understood. */
  annotationProblems(): Problem[] {
    return [...this.#files].flatMap(([path, bytes]) => {
      const problems = [...(this.at(path)?.problems ?? []), ...this.#types.problemsIn(bytes)];
      return inFile(
        this.mod.manifest.id,
        path,
        problems.sort((a, b) => a.line - b.line),
      );
    });
  }

  #describe(path: string, bytes: Uint8Array): PublicModule {
    const { id } = this.mod.manifest;
    const { lookUp, definitionOf } = this.#types;
    const { doc, functions: exported, members } = exportsOf(id, path, bytes);
    const name = moduleName(path);
    const local = name === "init" ? id : name.slice(name.lastIndexOf(".") + 1);
    const problems: LineProblem[] = [];
    const signatures = new Map<number, Signature>();
    const functions = exported.map(({ suffix, params, annotations, ordinal }) => {
      const declaration = declareAnnotated(local + suffix, params, annotations, lookUp, problems);
      // An overload allows other arguments than the `@param` lines do.
      if (!annotations.some(({ tag }) => tag === "overload")) {
        const described = Object.entries(declaration.params);
        signatures.set(ordinal, {
          name: declaration.name,
          params: described,
          isMethod: suffix.includes(":"),
          definitionOf,
        });
      }
      return declaration;
    });
    return { name: `${id}:${name}`, local, doc, functions, definitionOf, members, signatures, problems };
  }
}
