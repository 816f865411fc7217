import type { Bytes } from "./bytes.ts";

/** By a frame's code. The first stands for the rate in the file's header. */
const RATES = [0, 88_200, 176_400, 192_000, 8000, 16_000, 22_050, 24_000, 32_000, 44_100, 48_000, 96_000];

/** A decoder goes by the frames. The header's total may be wrong, and is 0 in a file that was written as a stream. */
export function flacSeconds(file: Bytes, start: number): number {
  const rate = file.big(start + 18, 3) >> 4;
  let at = start + 4;
  for (let isLast = false; !isLast && at < file.length; at += 4 + file.big(at + 1, 3)) isLast = file.byte(at) >= 0x80;
  let [seconds, firstRate, lastRate] = [0, 0, 0];
  for (; at < file.length; at++) {
    const frame = frameAt(file, at, rate);
    if (!frame) continue;
    firstRate ||= frame.rate;
    // Packed samples look like a frame's header now and then, and then seldom have the rate of the real ones.
    if (frame.rate === firstRate || frame.rate === lastRate) seconds += frame.samples / frame.rate;
    lastRate = frame.rate;
  }
  const claimed = (file.big(start + 21, 5) % 2 ** 36) / rate;
  // Adding up fractions leaves a little over.
  return seconds === 0 || seconds > claimed + 1e-6 ? seconds : claimed;
}

function frameAt(file: Bytes, at: number, fileRate: number): { samples: number; rate: number } | undefined {
  if (file.byte(at) !== 0xff || (file.byte(at + 1) & 0xfe) !== 0xf8) return undefined;
  const [sizeCode, rateCode] = [file.byte(at + 2) >> 4, file.byte(at + 2) & 15];
  // The frame's number is written as a character of UTF-8 is.
  const sizeAt = at + 4 + Math.max(1, Math.clz32(~(file.byte(at + 4) << 24)));
  const sizeBytes = sizeCode === 6 || sizeCode === 7 ? sizeCode - 5 : 0;
  const rateBytes = rateCode < 12 ? 0 : rateCode === 12 ? 1 : 2;
  const end = sizeAt + sizeBytes + rateBytes;
  if (sizeCode === 0 || rateCode === 15 || crc8(file, at, end) !== file.byte(end)) return undefined;
  const usualSize = sizeCode === 1 ? 192 : (sizeCode < 6 ? 144 : 1) << sizeCode;
  const writtenRate = file.big(sizeAt + sizeBytes, rateBytes) * (rateCode === 12 ? 1000 : rateCode === 14 ? 10 : 1);
  return {
    samples: sizeBytes > 0 ? file.big(sizeAt, sizeBytes) + 1 : usualSize,
    rate: (RATES[rateCode] ?? writtenRate) || fileRate,
  };
}

function crc8(file: Bytes, from: number, to: number): number {
  let crc = 0;
  for (let at = from; at < to; at++) {
    crc ^= file.byte(at);
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x80 ? 7 : 0)) & 0xff;
  }
  return crc;
}
