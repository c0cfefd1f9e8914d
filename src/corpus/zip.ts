import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { promisify } from "node:util";
import { crc32, inflateRaw } from "node:zlib";
import StreamZip from "node-stream-zip";
import { sum } from "../base/arrays.js";
import { FramelearnError, messageOf } from "../base/errors.js";
import { atPath } from "../base/files.js";
import { formatCount } from "../base/text.js";
import { foldersOf } from "./folder.js";
import { formatOf, MEGABYTE, requireSize } from "./formats.js";
import type { InputFile } from "./source.js";

const STORED = 0;
const DEFLATED = 8;
const LOCAL_HEADER_BYTES = 30;
const MIN_CHUNK_BYTES = 64;

/** Real corpora expand under ten times. A small zip may expand as it likes, up to `ALWAYS_ALLOWED_BYTES`. */
const MAX_EXPANSION = 100;
const ALWAYS_ALLOWED_BYTES = 50 * MEGABYTE;

const inflate = promisify(inflateRaw);

/** The files in a zip, which are read into memory and never extracted. */
export async function openZip(path: string): Promise<{ files: InputFile[]; close(): Promise<void> }> {
  const descriptor = atPath(path, () => openSync(path, "r"));
  const entries = await listEntries(path, descriptor).catch((error: unknown) => {
    closeSync(descriptor);
    throw error;
  });
  const zipFolders = foldersOf(path.replace(/\.zip$/i, ""));
  const files = entries.flatMap((entry): InputFile[] => {
    const parts = entry.name
      .normalize("NFC")
      .split(/[/\\]/)
      .filter((part) => !["", ".", ".."].includes(part));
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

async function listEntries(path: string, descriptor: number): Promise<StreamZip.ZipEntry[]> {
  const { size } = fstatSync(descriptor);
  if (size === 0) throw new FramelearnError(`${path}: it is empty. Download it again.`);
  if (readAt(descriptor, 0, Math.min(size, 1000)).toString().trimStart().startsWith("<")) {
    throw new FramelearnError(
      `${path}: this is a web page, not a zip; most likely TalkBank's login page. Log in with a browser, and download the corpus again.`,
    );
  }
  // Names are only labels here, and validation would refuse every zip that has backslashes.
  const zip = new StreamZip.async({ file: path, skipEntryNameValidation: true });
  const entries = await zip.entries().then(Object.values<StreamZip.ZipEntry>, (error: unknown) => {
    throw new FramelearnError(`${path}: this is not a whole zip (${messageOf(error)}). Download it again.`);
  });
  const listed = await zip.entriesCount;
  await zip.close();
  // Older Windows tools write names in a code page that the zip does not record, so Zoé and Zoë would read alike.
  const garbled = entries.find(({ name }) => name.includes("\ufffd") && formatOf(name));
  if (garbled)
    throw new FramelearnError(`${path}: the name ${garbled.name} is not UTF-8. Unpack the zip and give the folder.`);
  if (entries.length < listed)
    throw new FramelearnError(`${path}: some of its files have the same name. Unpack the zip and give the folder.`);
  const unpacked = sum(entries.map((entry) => entry.size));
  if (unpacked > Math.max(ALWAYS_ALLOWED_BYTES, MAX_EXPANSION * size)) {
    throw new FramelearnError(
      `${path}: it would unpack to ${formatCount(unpacked / MEGABYTE)} MB, over the limit of ${MAX_EXPANSION} times its size. If that is right, unpack it and give the folder.`,
    );
  }
  return entries;
}

/** Uses zlib directly: it bounds the output, checks the CRC natively, and inflates on another thread. */
async function readEntry(descriptor: number, entry: StreamZip.ZipEntry, path: string): Promise<Uint8Array> {
  if (entry.encrypted || (entry.method !== STORED && entry.method !== DEFLATED)) {
    throw new FramelearnError(`${path}: it is encrypted or unusually compressed. Unpack the zip and give the folder.`);
  }
  requireSize(path, Math.max(entry.size, entry.size && entry.compressedSize));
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
