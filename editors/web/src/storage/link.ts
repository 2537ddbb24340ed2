// What a link to the page holds after its `#`. `docs/links.md` has the two forms.

/** In bytes. A short link could otherwise unpack to gigabytes. */
const LARGEST_TEXT = 8 << 20;

export function isLink(fragment: string): boolean {
  return /^(puzzle|text)=/.test(fragment);
}

/** A puzzle that is shared for playing opens with the board alone. */
export function isShared(fragment: string | undefined): boolean {
  return fragment?.startsWith("puzzle=") ?? false;
}

function unpack(data: string): Promise<string> {
  const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  let length = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      if ((length += chunk.length) > LARGEST_TEXT) throw new Error("too long");
      onward.enqueue(chunk);
    },
  });
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
  ).text();
}

/** There is none if the link is damaged. */
export async function textOfLink(fragment: string): Promise<string | undefined> {
  const data = fragment.slice(fragment.indexOf("=") + 1);
  try {
    // A sentence may have lent the link its full stop.
    return isShared(fragment) ? await unpack(/^[\w-]*/.exec(data)?.[0] ?? "") : decodeURIComponent(data);
  } catch {
    return undefined;
  }
}
