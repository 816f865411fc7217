import type { languages } from "monaco-editor/editor";
import { fileRole } from "../../../src/formats/mod/mod-paths.ts";
import { KEYWORDS } from "../../../src/formats/lua/lua-tokens.ts";

export interface Grammar {
  readonly id: string;
  readonly tokens: languages.IMonarchLanguage;
  readonly editing: languages.LanguageConfiguration;
}

const BRACKETS: [string, string][] = [
  ["{", "}"],
  ["[", "]"],
  ["(", ")"],
];
const PAIRS = [...BRACKETS, ['"', '"'] as const].map(([open, close]) => ({
  open,
  close,
  notIn: ["string", "comment"],
}));
const HASH_COMMENTS: languages.LanguageConfiguration = { comments: { lineComment: "#" } };
const NUMBER: languages.IMonarchLanguageRule = [/-?\d+(\.\d+)?(d\d+([+-]\d+)?)?(?![\w/])/, "number"];

const LUA: Grammar = {
  id: "lua",
  editing: {
    comments: { lineComment: "--", blockComment: ["--[[", "]]"] },
    brackets: BRACKETS,
    autoClosingPairs: [...PAIRS, { open: "'", close: "'", notIn: ["string", "comment"] }],
    indentationRules: {
      // Round brackets are left to `brackets`: the `)` that waits after a handler's body must not hold that body back.
      increaseIndentPattern: /^((?!--).)*(\b(then|do|else|repeat)|\bfunction\b[^)]*\)|\{)\s*(--.*)?$/,
      decreaseIndentPattern: /^\s*((end|else|elseif|until)\b|\})/,
    },
  },
  tokens: {
    keywords: [...KEYWORDS],
    constants: ["true", "false", "nil"],
    tokenizer: {
      root: [
        [/--\[(=*)\[/, "comment", "@long.$1.comment"],
        [/(---\s*)(@\w+)(.*)/, ["comment", "annotation", "comment"]],
        [/--.*/, "comment"],
        [/\[(=*)\[/, "string", "@long.$1.string"],
        [/"([^"\\]|\\.)*"?|'([^'\\]|\\.)*'?/, "string"],
        [/0[xX][\da-fA-F]+|\d+(\.\d+)?([eE][+-]?\d+)?/, "number"],
        [/[A-Za-z_]\w*(?=\s*\()/, { cases: { "@keywords": "keyword", "@default": "function" } }],
        [/self\b/, "special"],
        [/[A-Za-z_]\w*(?=\s*=[^=])/, "key"],
        [/[A-Za-z_]\w*/, { cases: { "@constants": "number", "@keywords": "keyword", "@default": "" } }],
        [/[^\w\s]/, "delimiter"],
      ],
      long: [
        [/\](=*)\]/, { cases: { "$1==$S2": { token: "$S3", next: "@pop" }, "@default": "$S3" } }],
        [/[^\]]+|\]/, "$S3"],
      ],
    },
  },
};

const MANIFEST: Grammar = {
  id: "manifest",
  editing: { comments: { lineComment: "//", blockComment: ["/*", "*/"] }, brackets: BRACKETS, autoClosingPairs: PAIRS },
  tokens: {
    tokenizer: {
      root: [
        [/\/\/.*/, "comment"],
        [/\/\*/, "comment", "@comment"],
        [/"([^"\\]|\\.)*"(?=\s*:)/, "key"],
        [/"([^"\\]|\\.)*"?/, "string"],
        [/-?\d[\d.eE+-]*|true|false|null/, "number"],
        [/[{}[\],:]/, "delimiter"],
      ],
      comment: [
        [/\*\//, "comment", "@pop"],
        [/./, "comment"],
      ],
    },
  },
};

const MONSTERS: Grammar = {
  id: "monsters",
  editing: HASH_COMMENTS,
  tokens: {
    tokenizer: {
      root: [
        [/^\s*#.*/, "comment"],
        [/^(\s*[Nn]\s*:)(.*)/, ["keyword", "function"]],
        [/^(\s*[Gg]\s*:\s*)(\S)/, ["keyword", "special"]],
        [/^\s*[A-Za-z]\s*:/, "keyword"],
        [/["“][^"”]*["”]?/, "string"],
        [/[$#][\da-fA-F]{6}/, "number"],
        NUMBER,
        [/[A-Z][A-Z_\d]+\b/, "key"],
        [/\w+/, ""],
        [/[:|=]/, "delimiter"],
      ],
    },
  },
};

const RECIPE: Grammar = {
  id: "recipe",
  editing: HASH_COMMENTS,
  tokens: { tokenizer: { root: [[/^\s*#.*/, "comment"], [/^\s*\w+/, "key"], NUMBER, [/[^\s=]+/, "string"]] } },
};

const VAULT: Grammar = {
  id: "vault",
  editing: HASH_COMMENTS,
  tokens: {
    ignoreCase: true,
    tokenizer: {
      root: [
        [/^\s*map ?:?\s*$/, "keyword", "@drawing"],
        [/^(\s*\S[^\s!-~]*)(\s*=)(?=\s*[a-z])/, ["function", "delimiter"]],
        [/^\s*#.*/, "comment"],
        [/^\s*\w+/, "key"],
        NUMBER,
        [/[,|]/, "delimiter"],
        [/[^\s,|]+/, "string"],
      ],
      drawing: [
        [/#+/, "delimiter"],
        [/[. ]+/, "comment"],
        [/./, "function"],
      ],
    },
  },
};

export const GRAMMARS: readonly Grammar[] = [LUA, MANIFEST, MONSTERS, RECIPE, VAULT];

/** A copy that was kept from a conflict is read as the file that it is a copy of. */
export function pathInMod(path: string): string {
  return path.replace(/^conflicts\/[^/]+\//, "");
}

export function languageOf(path: string): string {
  const role = fileRole(pathInMod(path));
  if (role === "other") return /\.json$/i.test(path) ? MANIFEST.id : "plaintext";
  return role === "test" ? LUA.id : role;
}
