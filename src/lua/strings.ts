import { embedder, lstring, STRING, TString, TValue } from "./vm.ts";

// Inside the sandbox, `bytes` is a JavaScript string with one byte in each character, and `text` is Unicode.

export const NOT_ASCII = /[\u0080-\uffff]/;
const LONGEST_INTERNED = 64;
const MOST_INTERNED = 8192;
/** V8 copies a shorter slice, and makes a longer one point into its parent. */
const SHORTEST_SHARED_SLICE = 13;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const CHARACTERS = Array.from({ length: 256 }, (_, byte) => new TString(String.fromCharCode(byte)));
const lastRead = [0];
const interned = new Map<string, TString>();

export function encode(text: string): string {
  return NOT_ASCII.test(text) ? lstring.luaS_hash(encoder.encode(text)) : text;
}

export function decode(bytes: string): string {
  return NOT_ASCII.test(bytes) ? decoder.decode(new TString(bytes).getstr()) : bytes;
}

export function textOf(string: TString): string {
  // A long text is not kept, as the measure of memory would not see it.
  return string.hash.length > LONGEST_INTERNED ? decode(string.hash) : (string.decoded ??= decode(string.hash));
}

export function textValue(text: string): TValue {
  return new TValue(STRING, textString(text));
}

/** The host's text as a Lua string. Names and ids cross again and again, so short ones are kept. */
export function textString(text: string): TString {
  if (text.length > LONGEST_INTERNED) return newString(encode(text));
  return interned.get(text) ?? intern(canonical(text));
}

function intern(text: string): TString {
  if (interned.size >= MOST_INTERNED) interned.clear();
  const string = new TString(encode(text));
  interned.set(text, string);
  return string;
}

/**
 * The engine's one copy of a short string, which it keeps for the names of properties. Two of these compare by pointer,
 * as the keys of a table and the names of a handle's fields must, and neither keeps a longer string alive.
 */
export function canonical(text: string): string {
  return text.length > LONGEST_INTERNED ? text : (Object.keys({ __proto__: null, [text]: 0 })[0] ?? text);
}

/** A new string, charged to the running call. */
export function stringValue(bytes: string): TValue {
  return new TValue(STRING, newString(bytes));
}

function newString(bytes: string): TString {
  embedder.meter.addString(bytes.length);
  return bytes.length === 1 ? CHARACTERS[bytes.charCodeAt(0)]! : new TString(bytes);
}

/** Makes one piece of what `+` has joined, so that its size is known and it keeps no parts alive. */
export function flat(bytes: string): string {
  // Reading a character is what does it, and the result is kept so that the read is not optimised away.
  if (bytes.length >= SHORTEST_SHARED_SLICE) lastRead[0] = bytes.charCodeAt(0);
  return bytes;
}

/** A part that does not keep the whole alive, unseen by the measure of memory. */
export function slice(bytes: string, start: number, end: number): string {
  if (end - start < SHORTEST_SHARED_SLICE) return bytes.slice(start, end);
  return flat(bytes.charAt(start) + bytes.slice(start + 1, end));
}

/** Collects a string, and stops as soon as it is too long. */
export class StringBuilder {
  length = 0;
  private bytes = "";
  private parts = 0;

  add(bytes: string): void {
    embedder.meter.charge(4);
    if (bytes === "") return;
    embedder.meter.checkLength((this.length += bytes.length));
    this.bytes += bytes;
    this.parts++;
  }

  finish(): TValue {
    return stringValue(this.parts === 1 ? slice(this.bytes, 0, this.length) : flat(this.bytes));
  }
}
