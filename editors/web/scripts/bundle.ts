// Writes the site to the folder SITE, around the server at WASM. Run from this package's folder.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

import { buildSync, type Metafile } from "esbuild";

const { SITE = "dist", WASM } = process.env;
if (!WASM) throw new Error("WASM must name the server that build-server has made");

/** The version is a digest of the files, so it goes in last. */
const PLACEHOLDER = "VERSION_OF_THE_SITE";

function bundle(entryPoints: Record<string, string>, define: Record<string, string> = {}) {
  const { outputFiles, metafile } = buildSync({
    entryPoints: Object.entries(entryPoints).map(([path, out]) => ({ in: `src/${path}`, out })),
    outdir: SITE,
    bundle: true,
    minify: true,
    target: ["chrome114", "firefox125", "safari17"],
    define: { VERSION: JSON.stringify(PLACEHOLDER), ...define },
    metafile: true,
    write: false,
  });
  return { metafile, texts: outputFiles.map(({ path, text }) => [basename(path), text] as const) };
}

/** Those of the project and of the packages in the bundles, which ask to go with any copy. */
function licenses({ inputs }: Metafile): string {
  const packages = new Set(
    Object.keys(inputs).flatMap((path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  // A package without such a file has a comment, which the bundle keeps.
  const own = (folder: string) =>
    readdirSync(folder)
      .filter((name) => name.startsWith("LICENSE"))
      .map((name) => readFileSync(join(folder, name), "utf8"))
      .join("");
  const others = [...packages].sort().map((folder) => `${folder.replace(/.*node_modules\//, "")}\n\n${own(folder)}`);
  return [`sudoku-lsp\n\n${own("../..")}`, ...others].join("\n\n");
}

const page = (path: string) => readFileSync(path, "utf8").replaceAll("?VERSION", `?${PLACEHOLDER}`);

const { metafile, texts: bundles } = bundle({
  "main.ts": "page",
  "page.css": "page",
  "board/frame.ts": "board",
  "board/board.css": "board",
  "client/head-start.ts": "head-start",
  "client/worker.ts": "worker",
});
const texts = new Map([
  ...bundles,
  ["board.html", page("src/board/board.html")],
  ["icon.svg", readFileSync("../vscode/media/icon.svg", "utf8")],
]);
const offline = bundle({ "service-worker.ts": "service-worker" }, { FILES: JSON.stringify([...texts.keys()]) });
const all = [
  ...texts,
  ...offline.texts,
  ["index.html", page("src/index.html")],
  ["licenses.txt", licenses(metafile)],
] as const;
const server = readFileSync(WASM);
const version = createHash("sha256").update(server).update(JSON.stringify(all)).digest("hex").slice(0, 12);

rmSync(SITE, { recursive: true, force: true });
mkdirSync(SITE, { recursive: true });
// A host may not compress what it sends, and gzip would leave it almost half as large again.
const packed = execFileSync("xz", ["--lzma2=preset=9e,dict=12MiB,pb=0", "--check=crc32"], {
  input: server,
  maxBuffer: 64 << 20,
});
writeFileSync(join(SITE, "server.wasm.xz"), packed);
for (const [name, text] of all) writeFileSync(join(SITE, name), text.replaceAll(PLACEHOLDER, version));
