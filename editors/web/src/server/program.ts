// The server's WebAssembly, as `src/wasm` and Binaryen's Asyncify make it.
import type { Start } from "./messages";

/** `imports.rs` describes these. */
export interface Imports {
  now(): number;
  random(): number;
  set_timer(timer: number, milliseconds: number): void;
  spawn_worker(): void;
  send(message: number, length: number): void;
  log(line: number, length: number): void;
  call(request: number, length: number, bytes: number, byteCount: number): boolean;
}

/** `exports.rs` describes those that the compilers do not add. */
export interface Program {
  start(seed: number, logLevel: number): void;
  inbox(length: number): number;
  receive(): void;
  ring(timer: number): void;
  run_tasks(): void;
  work(): void;
  reserve(length: number): number;

  memory: WebAssembly.Memory;
  __stack_pointer: { value: number };
  /** Each takes the address of two pointers: to the end of the calls that are saved, and to the end of their room. */
  asyncify_start_unwind(saved: number): void;
  asyncify_start_rewind(saved: number): void;
  asyncify_stop_unwind(): void;
  asyncify_stop_rewind(): void;
}

export async function instantiate(source: Start["program"], imports: Imports): Promise<Program> {
  const host = { ...imports };
  const { instance } = await (source instanceof Promise
    ? WebAssembly.instantiateStreaming(source, { host })
    : WebAssembly.instantiate(source, { host }));
  return instance.exports as unknown as Program;
}

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** It holds until the memory next grows. Addresses past 2 GiB arrive as negative numbers. */
export function bytesAt({ memory }: Program, address: number, length: number): Uint8Array<ArrayBuffer> {
  return new Uint8Array(memory.buffer, address >>> 0, length);
}

export function textAt(program: Program, address: number, length: number): string {
  return decoder.decode(bytesAt(program, address, length));
}

export function fillInbox(program: Program, text: string): void {
  const bytes = encoder.encode(text);
  bytesAt(program, program.inbox(bytes.length), bytes.length).set(bytes);
}
