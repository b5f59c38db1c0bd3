// The CRC-32 that seals a save and names its places. Python has it from zlib.

const TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let remainder = byte;
  for (let bit = 0; bit < 8; bit++) {
    remainder = remainder & 1 ? 0xedb88320 ^ (remainder >>> 1) : remainder >>> 1;
  }
  return remainder;
});
const ENCODER = new TextEncoder();

/**
 * Return eight hex digits, for the text as UTF-8.
 * @param {string} text
 */
export function checksum(text) {
  const bytes = ENCODER.encode(text);
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = TABLE[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return (~crc >>> 0).toString(16).padStart(8, "0");
}

/** @param {string} text */
export function bytesIn(text) {
  return ENCODER.encode(text).length;
}
