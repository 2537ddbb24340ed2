// The running times of games, which stay out of the text so that a timer does not keep changing it.

/** Values that outlast a restart, such as VS Code's `Memento`. */
export interface Memory {
  get<Value>(key: string, fallback: Value): Value;
  update(key: string, value: unknown): PromiseLike<void>;
}

const MOST_GAMES_KEPT = 200;
const [TIMES, IS_HIDDEN] = ["times", "isTimerHidden"];

export class Times {
  constructor(private readonly memory: Memory) {}

  get isHidden(): boolean {
    return this.memory.get(IS_HIDDEN, false);
  }

  hide(isHidden: boolean): PromiseLike<void> {
    return this.memory.update(IS_HIDDEN, isHidden);
  }

  of(game: string | undefined): number | undefined {
    return this.all.find(([id]) => id === game)?.[1];
  }

  keep(game: string, seconds: number): PromiseLike<void> {
    const others = this.all.filter(([id]) => id !== game);
    return this.memory.update(TIMES, [[game, seconds], ...others].slice(0, MOST_GAMES_KEPT));
  }

  /** The latest first. */
  private get all(): [game: string, seconds: number][] {
    return this.memory.get(TIMES, []);
  }
}
