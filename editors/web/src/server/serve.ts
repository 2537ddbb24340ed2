// Runs the server in a worker, of a browser or of Node.
import { download } from "./download";
import type { FileRequest, FromServer, Outcome, Start, ToServer } from "./messages";
import { bytesAt, fillInbox, type Imports, instantiate, type Program, textAt } from "./program";
import { Threads } from "./threads";

type Request = FileRequest | { type: "download"; path: string };

/** Gives a function that has `run` called as soon as the messages that are waiting have been heard. */
function scheduler(run: () => void): () => void {
  // Node serves one port a thousand times before it turns to another.
  if ("setImmediate" in globalThis) return () => setImmediate(run);
  // A timer would wait for 4 ms.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = run;
  return () => {
    port2.postMessage(null);
  };
}

class Server {
  private program!: Program;
  private threads!: Threads;
  private hasCrashed = false;
  private lastError: string | undefined;
  private isScheduled = false;
  private readonly schedule = scheduler(() => {
    this.isScheduled = false;
    this.run();
  });
  private lastCall = 0;
  private readonly calls = new Map<number, (outcome: Outcome) => void>();
  /** By the address of their requests, which a worker gives again when it goes on. */
  private readonly outcomes = new Map<number, Outcome>();

  constructor(private readonly post: (message: FromServer) => void) {}

  async start({ program, seed, logLevel }: Start): Promise<void> {
    this.program = await instantiate(program, this.imports());
    this.threads = new Threads(this.program);
    this.program.start(seed ?? -1, logLevel ? { info: 1, debug: 2 }[logLevel] : 0);
  }

  receive(message: string): void {
    this.run(() => {
      fillInbox(this.program, message);
      this.program.receive();
    });
  }

  answer(call: number, outcome: Outcome): void {
    this.calls.get(call)?.(outcome);
    this.calls.delete(call);
  }

  crash(error: unknown): void {
    this.hasCrashed = true;
    this.post({ crash: this.lastError ?? String(error) });
  }

  /** Searches get no turn straight after an `event`, since more messages may be waiting behind it. */
  private run(event?: () => void): void {
    if (this.hasCrashed) return;
    const runTasks = () => {
      this.program.run_tasks();
    };
    try {
      event?.();
      if (event) runTasks();
      else this.threads.run(runTasks);
    } catch (error) {
      this.crash(error);
      return;
    }
    if (this.isScheduled || !this.threads.hasWork) return;
    this.isScheduled = true;
    this.schedule();
  }

  private async meet(request: Request): Promise<Outcome> {
    if (request.type === "download") return download(request.path);
    const call = ++this.lastCall;
    this.post({ call, request });
    return new Promise((resolve) => this.calls.set(call, resolve));
  }

  private call(request: number, length: number, bytes: number, byteCount: number): boolean {
    const { program, outcomes } = this;
    const ask = async (wake: () => void) => {
      const asked = JSON.parse(textAt(program, request, length)) as Request;
      outcomes.set(
        request,
        await this.meet(Object.assign(asked, { bytes: bytesAt(program, bytes, byteCount).slice() })),
      );
      this.run(wake);
    };
    const outcome = this.threads.wait((wake) => void ask(wake)) && outcomes.get(request);
    if (!outcome) return false;
    outcomes.delete(request);
    fillInbox(program, "text" in outcome ? outcome.text : outcome.error);
    return "text" in outcome;
  }

  private imports(): Imports {
    return {
      now: () => this.threads.now(),
      random: () => Math.floor(Math.random() * 2 ** 32),
      set_timer: (timer, milliseconds) => {
        const ring = () => {
          this.program.ring(timer);
        };
        setTimeout(this.run.bind(this, ring), milliseconds);
      },
      spawn_worker: () => {
        this.threads.spawn();
      },
      send: (message, length) => {
        this.post({ message: textAt(this.program, message, length) });
      },
      log: (line, length) => {
        const log = textAt(this.program, line, length).trim();
        if (log.startsWith("ERROR ")) this.lastError = log.slice("ERROR ".length);
        this.post({ log });
      },
      call: this.call.bind(this),
    };
  }
}

/** Gives the function that takes the worker's messages. */
export function serve(post: (message: FromServer) => void): (message: ToServer) => void {
  const server = new Server(post);
  let started = Promise.resolve();
  return (message) => {
    if ("start" in message) started = server.start(message.start).catch(server.crash.bind(server));
    else if ("call" in message) server.answer(message.call, message.outcome);
    else void started.then(server.receive.bind(server, message.message));
  };
}
