import { crc32, deflateRawSync } from "node:zlib";

/** A zip of `{ name: text }`. `declared` overrides what every entry says of itself: its crc, its size, or the encoding of its name. */
export function zipOf(files, declared = {}) {
  const parts = [];
  const directory = [];
  let offset = 0;
  for (const [path, text] of Object.entries(files)) {
    const [name, content] = [Buffer.from(path, declared.encoding), Buffer.from(text)];
    const packed = deflateRawSync(content);
    const { crc = crc32(content), size = content.length } = declared;
    const common = [u16(20, 0x800, 8, 0, 0x21), u32(crc, packed.length, size), u16(name.length, 0)];
    const entry = Buffer.concat([u32(0x04034b50), ...common, name, packed]);
    directory.push(Buffer.concat([u32(0x02014b50), u16(20), ...common, u16(0, 0, 0), u32(0, offset), name]));
    parts.push(entry);
    offset += entry.length;
  }
  const listing = Buffer.concat(directory);
  const end = [u32(0x06054b50), u16(0, 0, directory.length, directory.length), u32(listing.length, offset), u16(0)];
  return Buffer.concat([...parts, listing, ...end]);
}

const u16 = (...values) => Buffer.from(Uint16Array.from(values).buffer);
const u32 = (...values) => Buffer.from(Uint32Array.from(values).buffer);
