import { closeSync, openSync, readSync } from "node:fs";
import { promisify } from "node:util";
import { crc32, inflateRaw } from "node:zlib";
import StreamZip from "node-stream-zip";
import { FramelearnError, messageOf } from "../base/errors.js";
import { foldersOf } from "./folder.js";
import type { Input, InputFile } from "./source.js";

const STORED = 0;
const DEFLATED = 8;
const LOCAL_HEADER_BYTES = 30;
const MIN_CHUNK_BYTES = 64;

const inflate = promisify(inflateRaw);

/** The files in a zip, which are read into memory and never extracted. */
export async function openZip(path: string): Promise<Input> {
  const entries = await listEntries(path);
  const descriptor = openSync(path, "r");
  const zipFolders = foldersOf(path.replace(/\.zip$/i, ""));
  const files = entries.flatMap((entry): InputFile[] => {
    const parts = entry.name
      .normalize("NFC")
      .split(/[/\\]/)
      .filter((part) => part !== "" && part !== ".");
    if (entry.isDirectory || parts.some((part) => part.startsWith(".") || part === "__MACOSX")) return [];
    const shownPath = [path, ...parts].join("/");
    const name = parts.pop() ?? "";
    return [
      {
        path: shownPath,
        folders: [...zipFolders, ...parts],
        name,
        read: () => readEntry(descriptor, entry, shownPath),
      },
    ];
  });
  return { files, close: async () => closeSync(descriptor) };
}

async function listEntries(path: string): Promise<StreamZip.ZipEntry[]> {
  // Names are only labels here, and validation would refuse every zip that has backslashes.
  const zip = new StreamZip.async({ file: path, skipEntryNameValidation: true });
  try {
    const entries = Object.values(await zip.entries());
    await zip.close();
    return entries;
  } catch (error) {
    throw new FramelearnError(`${path}: this is not a whole zip (${messageOf(error)}). Download it again.`);
  }
}

/** Uses zlib directly: it bounds the output, checks the CRC natively, and inflates on another thread. */
async function readEntry(descriptor: number, entry: StreamZip.ZipEntry, path: string): Promise<Uint8Array> {
  if (entry.encrypted || (entry.method !== STORED && entry.method !== DEFLATED)) {
    throw new FramelearnError(`${path}: it is encrypted or unusually compressed. Unpack the zip and give the folder.`);
  }
  try {
    const header = readAt(descriptor, entry.offset, LOCAL_HEADER_BYTES);
    const start = entry.offset + LOCAL_HEADER_BYTES + header.readUInt16LE(26) + header.readUInt16LE(28);
    const packed = readAt(descriptor, start, entry.compressedSize);
    const room = Math.max(MIN_CHUNK_BYTES, entry.size + 1);
    const content =
      entry.method === STORED ? packed : await inflate(packed, { chunkSize: room, maxOutputLength: room });
    if (crc32(content) !== entry.crc) throw new Error("its checksum is wrong");
    return content;
  } catch (error) {
    throw new FramelearnError(`${path}: the zip is damaged (${messageOf(error)}). Download it again.`);
  }
}

function readAt(descriptor: number, position: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  if (readSync(descriptor, bytes, 0, length, position) < length) throw new Error("it is cut short");
  return bytes;
}
