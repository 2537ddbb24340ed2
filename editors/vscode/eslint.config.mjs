import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist"] },
  js.configs.recommended,
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    // The board's page has to run in any host.
    files: ["src/board/page/**", "src/board/messages.ts", "src/hint/view.ts", "src/webview/dom.ts"],
    rules: { "no-restricted-imports": ["error", { patterns: ["vscode*", "node:*"] }] },
  },
);
