// The server's workers, as threads that take turns. Shared memory needs headers that a static host may not send, and
// without it a busy worker hears no message. So a search is suspended when it reads the clock, and goes on later.
import type { Program } from "./program";

/** In milliseconds, the longest that a message should wait. */
const TURN = 2;
/** A thread goes before those that have run for longer, until it has had this long. So keys come before searches. */
const PRECEDENCE = 50;
/** In bytes. The stack is as large as that of a native thread. */
const [SAVED_CALLS, STACK] = [1 << 20, 2 << 20];

interface Thread {
  /** The address of the room for its saved calls, which its stack follows. */
  room: number;
  stackPointer: number;
  time: number;
}

export class Threads {
  private unbegun = 0;
  /** Those that are suspended and can go on, in the order of their last turns. */
  private readonly ready: Thread[] = [];
  private readonly spareRooms: number[] = [];
  private current: Thread | undefined;
  private turnEnd = 0;
  private state: "running" | "suspending" | "resuming" = "running";
  private suspended: ((thread: Thread) => void) | undefined;

  constructor(private readonly program: Program) {}

  get hasWork(): boolean {
    return this.unbegun > 0 || this.ready.length > 0;
  }

  spawn(): void {
    this.unbegun++;
  }

  /** Takes turns for the time of one, with `between` after each. */
  run(between: () => void): void {
    this.turnEnd = performance.now() + TURN;
    do {
      if (this.unbegun > 0) this.begin();
      else this.resumeNext();
      between();
    } while (this.hasWork && performance.now() < this.turnEnd);
  }

  /** For an import, which the program calls again when the thread goes on. */
  now(): number {
    const now = performance.now();
    if (!this.hasResumed() && this.current && now >= this.turnEnd) this.suspend((thread) => this.ready.push(thread));
    return now;
  }

  /** For an import. True when it is called again, once `start` has called back. */
  wait(start: (wake: () => void) => void): boolean {
    if (this.hasResumed()) return true;
    this.suspend((thread) => {
      start(() => this.ready.push(thread));
    });
    return false;
  }

  private hasResumed(): boolean {
    if (this.state !== "resuming") return false;
    this.state = "running";
    this.program.asyncify_stop_rewind();
    return true;
  }

  private suspend(suspended: (thread: Thread) => void): void {
    const { current, program } = this;
    if (!current) throw new Error("only a worker can wait");
    const { room } = current;
    new Uint32Array(program.memory.buffer, room, 2).set([room + 8, room + SAVED_CALLS]);
    [this.state, this.suspended, current.stackPointer] = ["suspending", suspended, program.__stack_pointer.value];
    program.asyncify_start_unwind(room);
  }

  private begin(): void {
    this.unbegun--;
    const room = this.spareRooms.pop() ?? this.program.reserve(SAVED_CALLS + STACK) >>> 0;
    this.enter({ room, stackPointer: room + SAVED_CALLS + STACK, time: 0 });
  }

  private resumeNext(): void {
    const times = this.ready.map(({ time }) => Math.min(time, PRECEDENCE));
    const [thread] = this.ready.splice(times.indexOf(Math.min(...times)), 1);
    if (!thread) return;
    this.state = "resuming";
    this.program.asyncify_start_rewind(thread.room);
    this.enter(thread);
  }

  private enter(thread: Thread): void {
    const { program } = this;
    const [ownStack, start] = [program.__stack_pointer.value, performance.now()];
    [this.current, program.__stack_pointer.value] = [thread, thread.stackPointer];
    program.work();
    [this.current, program.__stack_pointer.value] = [undefined, ownStack];
    if (this.state !== "suspending") {
      this.spareRooms.push(thread.room);
      return;
    }
    program.asyncify_stop_unwind();
    this.state = "running";
    thread.time += performance.now() - start;
    this.suspended?.(thread);
  }
}
