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
    // The rest of the extension also runs in a browser.
    files: ["src/**"],
    ignores: ["src/node/**", "src/generated.ts"],
    rules: {
      "no-restricted-imports": ["error", { patterns: ["node:*", "vscode-languageclient/node"] }],
      "no-restricted-globals": ["error", "Buffer", "__dirname", "global", "process", "require", "setImmediate"],
    },
  },
  {
    // The board's page, and what feeds it, have to run in any host.
    files: [
      "src/board/page/**",
      "src/board/{feed,messages,times}.ts",
      "src/hint/view.ts",
      "src/webview/dom.ts",
      "src/{constants,print-questions,sleep}.ts",
    ],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ group: ["vscode", "node:*"] }, { group: ["vscode-*"], allowTypeImports: true }] },
      ],
    },
  },
);
