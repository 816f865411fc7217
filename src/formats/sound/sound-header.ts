import { Bytes } from "./bytes.ts";
import { flacSeconds } from "./flac-length.ts";
import { oggSeconds } from "./ogg-length.ts";

/** What a sound file says of itself, or else why it cannot be played, in words that follow its name. */
export type SoundHeader = { readonly format: string; readonly seconds: number } | { readonly fault: string };

const CONVERT = "Save it as WAV, OGG, MP3 or FLAC.";
/** Formats that people have, and that some browsers cannot play: a name, and the text at a place in the file. */
const OTHER_FORMATS = [
  ["an M4A or MP4", 4, "ftyp"],
  ["an AIFF", 8, "AIF"],
  ["a MIDI file", 0, "MThd"],
  ["a WebM", 0, "\x1aE\xdf\xa3"],
  ["only Git LFS's pointer to the sound", 0, "version https://git-lfs"],
] as const;

/** Goes by what the file holds and not by its name, as a browser does. Nothing is decoded. */
export function readSoundHeader(bytes: Uint8Array): SoundHeader {
  const file = new Bytes(bytes);
  if (file.has(0, "RIFF") && file.has(8, "WAVE")) return readWav(file);
  if (file.has(0, "OggS")) return readOgg(file);
  const start = afterTags(file);
  if (file.has(start, "fLaC")) return lasting("FLAC", flacSeconds(file, start));
  const other = OTHER_FORMATS.find(([, at, text]) => file.has(at, text));
  if (other) return { fault: `is ${other[0]} inside. ${CONVERT}` };
  return readMp3(file, start) ?? { fault: `is ${file.length === 0 ? "empty" : "no sound inside"}. ${CONVERT}` };
}

function lasting(format: string, seconds: number): SoundHeader {
  const isSound = seconds > 0 && Number.isFinite(seconds);
  return isSound ? { format, seconds } : { fault: `is a damaged or empty ${format}. Save it again.` };
}

/** Whole numbers, floats, A-law and μ-law. */
const PLAIN_WAV = new Set([1, 3, 6, 7]);
const EXTENSIBLE_WAV = 0xfffe;

function readWav(file: Bytes): SoundHeader {
  let bytesPerSecond = 0;
  for (let at = 12; at + 8 <= file.length;) {
    const [size, body] = [file.little(at + 4, 4), at + 8];
    if (file.has(at, "fmt ")) {
      const encoding = file.little(file.little(body, 2) === EXTENSIBLE_WAV ? body + 24 : body, 2);
      if (body + size > file.length) break;
      if (!PLAIN_WAV.has(encoding)) return { fault: "is a compressed WAV. Save it as 16-bit PCM, or as OGG." };
      bytesPerSecond = file.little(body + 4, 4) * file.little(body + 12, 2);
    }
    // A recorder that writes as it goes leaves a size that is too large.
    if (file.has(at, "data")) return lasting("WAV", Math.min(size, file.length - body) / bytesPerSecond);
    at = body + size + (size % 2);
  }
  return lasting("WAV", 0);
}

function readOgg(file: Bytes): SoundHeader {
  const packet = 27 + file.byte(26);
  if (!file.has(packet, "OpusHead") && !file.has(packet, "\x01vorbis"))
    return { fault: "is an OGG that holds neither Vorbis nor Opus. Save it as one of those." };
  return lasting("OGG", oggSeconds(file));
}

/** Skips ID3 tags, which may hold a picture. */
function afterTags(file: Bytes): number {
  let at = 0;
  while (file.has(at, "ID3")) at += 10 + file.big(at + 6, 4, 128) + (file.byte(at + 5) & 0x10 ? 10 : 0);
  return at;
}

const MPEG_1_KILOBITS = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const MPEG_2_KILOBITS = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
const MPEG_1_RATES = [44_100, 48_000, 32_000];
/** By the two bits of the version: MPEG 2.5, none, 2 and 1. */
const RATE_DIVISORS = [4, 0, 2, 1];

/** An MP3 has no header of its own, so this adds up its frames. Whatever lies between them is passed over. */
function readMp3(file: Bytes, start: number): SoundHeader | undefined {
  let [seconds, framed] = [0, 0];
  for (let at = start; at < file.length;) {
    const frame = mp3Frame(file, at);
    at += frame?.size ?? 1;
    if (!frame || at > file.length) continue;
    seconds += frame.seconds;
    framed += frame.size;
  }
  // Any bytes hold something like a frame here and there. An MP3 begins with two in a row, or is mostly frames.
  const opening = mp3Frame(file, start);
  const isMp3 = (opening && mp3Frame(file, start + opening.size)) ?? framed > Math.abs(file.length - start) / 2;
  if (isMp3) return lasting("MP3", seconds);
  return start > 0 || opening ? lasting("MP3", 0) : undefined;
}

function mp3Frame(file: Bytes, at: number): { readonly size: number; readonly seconds: number } | undefined {
  const [second, third] = [file.byte(at + 1), file.byte(at + 2)];
  if (file.byte(at) !== 0xff || (second & 0xe6) !== 0xe2) return undefined;
  const divisor = RATE_DIVISORS[(second >> 3) & 3];
  const kilobits = (divisor === 1 ? MPEG_1_KILOBITS : MPEG_2_KILOBITS)[third >> 4];
  const rate = MPEG_1_RATES[(third >> 2) & 3];
  if (!divisor || !kilobits || !rate) return undefined;
  const samples = divisor === 1 ? 1152 : 576;
  const size = Math.floor((samples * kilobits * 125 * divisor) / rate) + ((third >> 1) & 1);
  return { size, seconds: (samples * divisor) / rate };
}
