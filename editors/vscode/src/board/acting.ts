// Carries out the actions that a board's buttons and keys ask for, one at a time.
import * as vscode from "vscode";

import { listed, perform } from "../actions";
import { ACTION_PATIENCE, CHOSEN_FROM_A_LIST } from "../constants";
import type { Turns } from "../keys/turns";
import type { Place } from "../places";
import { choose } from "../protocol";
import type { Server } from "../server";
import { sleep } from "../sleep";
import type { Kind } from "./messages";

export class Acting {
  private isBusy = false;

  constructor(
    private readonly server: Server,
    private readonly turns: Turns,
    private readonly notify: (notice: string) => void,
  ) {}

  /** False while the action before it runs: a hint that is asked for twice must go on from the first. */
  async attempt(kind: Kind, { document, now }: Place): Promise<boolean> {
    if (this.isBusy) return false;
    const { actions, obstacle } = await listed(this.server, { document, range: new vscode.Range(now, now) }, kind);
    if (actions.length === 0) {
      this.notify(obstacle);
      return true;
    }
    this.isBusy = true;
    const carryOut = async () => {
      const action = CHOSEN_FROM_A_LIST.includes(kind) ? await choose(actions) : actions[0];
      if (action) await perform(action);
    };
    const acting = carryOut().finally(() => {
      this.isBusy = false;
      this.turns.wake();
    });
    await Promise.race([acting, sleep(ACTION_PATIENCE)]);
    return true;
  }
}
