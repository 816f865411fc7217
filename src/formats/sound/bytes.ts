/** Reads zeros past the end, so that a file that is cut short fails a check in place of throwing. */
export class Bytes {
  readonly length: number;

  constructor(private readonly bytes: Uint8Array) {
    this.length = bytes.length;
  }

  byte(at: number): number {
    return this.bytes[at] ?? 0;
  }

  has(at: number, text: string): boolean {
    return text.split("").every((letter, index) => this.byte(at + index) === letter.charCodeAt(0));
  }

  little(at: number, size: number): number {
    return size === 0 ? 0 : this.byte(at) + 256 * this.little(at + 1, size - 1);
  }

  big(at: number, size: number, base = 256): number {
    return size === 0 ? 0 : this.byte(at + size - 1) + base * this.big(at, size - 1, base);
  }
}
