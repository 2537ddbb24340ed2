// Keys and commands take turns, since each has to see the text that the one before it leaves.

export class Turns {
  private last: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  get isBusy(): boolean {
    return this.waiting > 0;
  }

  take<Result>(turn: () => Result | Promise<Result>): Promise<Result> {
    this.waiting++;
    const taken = this.last.then(turn).finally(() => this.waiting--);
    this.last = taken.catch(reportError);
    return taken;
  }
}
