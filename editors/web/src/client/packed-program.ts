// The site has the server packed with xz, since a host may not compress what it sends.
import { XzReadableStream } from "xz-decompress";

export const PROGRAM = `server.wasm.xz?${VERSION}`;
const UNPACKED = "application/wasm";

/** It is unpacked as it arrives, unless the service worker has kept it unpacked. */
export async function fetchProgram(): Promise<Response> {
  const response = await fetch(PROGRAM);
  const { ok, status, headers, body } = response;
  if (!ok || !body) throw new Error(`the site answered with the error ${String(status)}`);
  if (headers.get("Content-Type") === UNPACKED) return response;
  return new Response(new XzReadableStream(body), { headers: { "Content-Type": UNPACKED } });
}
