// Real VS Code (code-server in Chromium), in a clean profile that has only the packaged extension.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";

import { chromium } from "playwright-core";

import { startStandIn } from "./stand-in.mjs";

const QUIET = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "files.autoSave": "off",
  "telemetry.telemetryLevel": "off",
  "workbench.trustedDomains.promptInTrustedWorkspace": true,
};
/** One key for what would take several turns of the palette after each test. */
export const TIDYING = {
  key: "f9",
  command: "runCommands",
  args: {
    commands: ["workbench.action.closePanel", "notifications.clearAll", "workbench.action.revertAndCloseActiveEditor"],
  },
};
export const PATIENCE = Number(process.env.PATIENCE ?? 30_000);

export class Window {
  home = mkdtempSync(join(tmpdir(), "sudoku-vscode-"));

  /** `others` are the packages of further extensions, and `workspace` is the path or the URI of a folder. */
  async start({ settings = {}, machine = {}, others = [], workspace = join(this.home, "puzzles") } = {}) {
    for (const folder of ["data/User", "data/Machine", "puzzles", "bin"]) {
      mkdirSync(join(this.home, folder), { recursive: true });
    }
    this.configureUser(settings);
    writeFileSync(join(this.home, "data/User/keybindings.json"), JSON.stringify([TIDYING]));
    this.configure(machine);
    const profile = ["--user-data-dir", "data", "--extensions-dir", "extensions", "--config", "config.yaml"].map(
      (word) => (word.startsWith("--") ? word : join(this.home, word)),
    );
    const serverless = process.env.PATH.split(delimiter).filter((folder) => !existsSync(join(folder, "sudoku-lsp")));
    const PATH = [...serverless, join(this.home, "bin")].join(delimiter);
    // Without VSCODE_CLI, VS Code takes its path from a login shell.
    const env = {
      ...process.env,
      ...(await startStandIn()),
      PATH,
      VSCODE_CLI: "1",
      HOME: this.home,
      XDG_DATA_HOME: this.home,
      EXTENSIONS_GALLERY: "{}",
      SUDOKU_LSP_SEED: "1",
    };
    const packages = [join(import.meta.dirname, "../sudoku-lsp.vsix"), ...others];
    execFileSync("code-server", [...profile, ...packages.flatMap((file) => ["--install-extension", file])], { env });

    const off = ["telemetry", "update-check", "proxy", "getting-started-override", "workspace-trust"];
    const options = ["--bind-addr", "127.0.0.1:0", "--auth", "none", ...off.map((name) => `--disable-${name}`)];
    this.server = spawn("code-server", [...profile, ...options], {
      env,
      detached: true,
      stdio: ["ignore", "pipe", "ignore"],
    });
    for await (const line of createInterface(this.server.stdout)) {
      this.host = /listening on http:\/\/(127\.0\.0\.1:\d+)/.exec(line)?.[1];
      if (this.host) break;
    }
    assert.ok(this.host, "code-server did not start");
    this.server.stdout.resume();

    const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
    this.browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
    this.page = await this.browser.newPage({ viewport: { width: 1100, height: 720 } });
    this.page.setDefaultTimeout(PATIENCE);
    await this.page.goto(`http://${this.host}/?folder=${workspace}`);
    await this.page.locator(".explorer-folders-view").waitFor();
  }

  async stop() {
    await this.browser?.close();
    if (this.server) process.kill(-this.server.pid, "SIGKILL");
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  configureUser(settings) {
    writeFileSync(join(this.home, "data/User/settings.json"), JSON.stringify({ ...QUIET, ...settings }));
  }

  /** Settings of the machine that the extension runs on, which VS Code reads again when they change. */
  configure(settings) {
    writeFileSync(join(this.home, "data/Machine/settings.json"), JSON.stringify(settings));
  }

  /** All of the Sudoku channel, of which the output view has only the lines in sight. */
  log() {
    return this.contentsOf("data/logs", /Sudoku\.log$/);
  }

  /** Where errors that the extension did not catch end up. */
  hostLog() {
    return this.contentsOf("data/logs", /exthost\.log$/);
  }

  /** As when another extension is busy, or the connection is slow: what the window sends waits until `act` has ended. */
  async whileHostIsStalled(act) {
    const started = Array.from(this.hostLog().matchAll(/Extension host with pid (\d+) started/g));
    const host = Number(started.at(-1)[1]);
    process.kill(host, "SIGSTOP");
    try {
      await act();
    } finally {
      process.kill(host, "SIGCONT");
    }
  }

  /** The untitled documents that would outlast a reload. In a browser, VS Code keeps them a second after each edit. */
  backups() {
    return this.contentsOf("data/User/Backups", /untitled.\w+$/);
  }

  contentsOf(folder, pattern) {
    const files = readdirSync(join(this.home, folder), { recursive: true }).filter((name) => pattern.test(name));
    return files.map((name) => readFileSync(join(this.home, folder, name), "utf8")).join("");
  }
}
