/** 64 bits that tell texts apart. A browser has no hash that answers at once, and nobody gains by a collision here. */
export function digestOf(text: string): string {
  let [low, high] = [1, 2];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high + low, 0x2c1b3c6d);
    high ^= high >>> 13;
  }
  return [text.length, low, high].join();
}
