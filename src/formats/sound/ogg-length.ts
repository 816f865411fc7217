import { Bytes } from "./bytes.ts";

const OPUS_RATE = 48_000;
/** The last packet runs on past the end that its page gives, by less than this many seconds. */
const MOST_PADDING = 0.25;
const FULL_SEGMENT = 255;

interface Codec {
  readonly rate: number;
  /** Is given each packet after the first, in order. */
  samplesOf(packet: Bytes): number;
}

interface Stream {
  codec?: Codec | undefined;
  /** A packet that has not ended yet. */
  held: number[];
}

/** A decoder goes by the packets. The pages' positions may be wrong, and start again in files that were joined. */
export function oggSeconds(file: Bytes): number {
  const streams = new Map<number, Stream>();
  let [claimed, counted] = [0, 0];
  for (let page = 0; page < file.length;) {
    const segments = file.byte(page + 26);
    const isPage = file.byte(page) === 0x4f && file.has(page, "OggS");
    const sizes = isPage ? Array.from({ length: segments }, (_, index) => file.byte(page + 27 + index)) : [];
    let at = page + 27 + segments;
    // A decoder looks for the next page, too.
    if (!isPage || sizes.reduce((end, size) => end + size, at) > file.length) {
      page++;
      continue;
    }
    const [position, serial] = [file.little(page + 6, 8), file.little(page + 14, 4)];
    const stream = streams.get(serial) ?? { held: [] };
    streams.set(serial, stream);
    for (const size of sizes) {
      for (const end = at + size; at < end; at++) stream.held.push(file.byte(at));
      if (size === FULL_SEGMENT || stream.held.length === 0) continue;
      const packet = new Bytes(Uint8Array.from(stream.held.splice(0)));
      const codec = codecOf(packet);
      if (codec) stream.codec = codec;
      else if (stream.codec) counted += stream.codec.samplesOf(packet) / stream.codec.rate;
    }
    // A page on which no packet ends has the position -1.
    if (stream.codec && position < 2 ** 63) claimed = Math.max(claimed, position / stream.codec.rate);
    page = at;
  }
  return counted > claimed + MOST_PADDING ? counted : claimed;
}

/** If this packet starts a stream. */
function codecOf(packet: Bytes): Codec | undefined {
  if (packet.byte(0) === 0x4f && packet.has(0, "OpusHead")) return { rate: OPUS_RATE, samplesOf: opusSamples };
  return packet.byte(0) === 1 && packet.has(1, "vorbis") ? vorbis(packet) : undefined;
}

function opusSamples(packet: Bytes): number {
  if (packet.length >= 8 && packet.has(0, "OpusTags")) return 0;
  const [config, code] = [packet.byte(0) >> 3, packet.byte(0) & 3];
  const sizes = config < 12 ? [480, 960, 1920, 2880] : config < 16 ? [480, 960] : [120, 240, 480, 960];
  const frames = code === 0 ? 1 : code < 3 ? 2 : packet.byte(1) & 63;
  return frames * (sizes[config % sizes.length] ?? 0);
}

/** A packet names its mode, and a mode has short or long blocks. Blocks overlap by half. */
function vorbis(head: Bytes): Codec {
  const [short, long] = [1 << (head.byte(28) & 15), 1 << (head.byte(28) >> 4)];
  let areLong: boolean[] = [];
  return {
    rate: head.little(12, 4),
    samplesOf(packet) {
      const first = packet.byte(0);
      if (first === 5 && packet.has(1, "vorbis")) areLong = vorbisModes(packet);
      if (first & 1) return 0;
      const modeBits = 32 - Math.clz32(Math.max(0, areLong.length - 1));
      return (areLong[(first >> 1) % 2 ** modeBits] === false ? short : long) / 2;
    },
  };
}

const MODE_BITS = 41;
const MOST_MODES = 64;

/** Whether each mode is long. They end the setup packet, and are read backwards, which saves parsing its codebooks. */
function vorbisModes(setup: Bytes): boolean[] {
  const bits = (at: number, count: number): number => Math.floor(setup.little(at >> 3, 5) / 2 ** (at & 7)) % 2 ** count;
  let end = setup.length * 8 - 1;
  while (end > 0 && bits(end, 1) === 0) end--;
  const read: boolean[] = [];
  let modes: boolean[] = [];
  // A mode is its flag, 32 zeros and a byte. Their number, less one, comes before the first.
  for (let at = end - MODE_BITS; at >= 6 && read.length < MOST_MODES && bits(at + 1, 32) === 0; at -= MODE_BITS) {
    read.unshift(bits(at, 1) === 1);
    if (bits(at - 6, 6) + 1 === read.length) modes = [...read];
  }
  return modes;
}
