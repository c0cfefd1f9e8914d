import { FramelearnError } from "../base/errors.js";
import { requireSize, STANDARD_INPUT_NAME } from "./formats.js";
import type { InputFile } from "./source.js";

/** Standard input as a file. It keeps what has arrived, so that it can be read whole after being followed. */
export class StandardInput implements InputFile {
  readonly path = STANDARD_INPUT_NAME;
  readonly name = STANDARD_INPUT_NAME;
  readonly folders = [];
  private readonly arrived: Buffer[] = [];
  private size = 0;
  private ended = false;

  /** What has not yet been read, as it arrives. */
  async *follow(): AsyncGenerator<Buffer> {
    if (this.ended) return;
    for await (const chunk of process.stdin) {
      this.size += chunk.length;
      requireSize(this.path, this.size, "text");
      this.arrived.push(chunk);
      yield chunk;
    }
    this.ended = true;
    if (this.size === 0) throw new FramelearnError(`${this.path}: nothing arrived on standard input.`);
  }

  async read(): Promise<Uint8Array> {
    for await (const _ of this.follow());
    return Buffer.concat(this.arrived);
  }

  /** Stops waiting for more, which would keep the process alive. */
  close(reason?: Error): void {
    if (!this.ended) process.stdin.on("error", () => {}).destroy(reason);
  }
}
