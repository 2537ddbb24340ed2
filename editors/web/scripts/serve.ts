// Serves the site to this machine alone. The browser keeps its files for each port, so the port stays the same.
import { context } from "esbuild";

const PORT = Number(process.env.PORT ?? 8642);

async function serve(): Promise<void> {
  const { port } = await (await context({})).serve({ servedir: "dist", host: "127.0.0.1", port: PORT });
  console.log(`The page is at http://127.0.0.1:${String(port)}/ until you press Ctrl+C.`);
}

void serve();
