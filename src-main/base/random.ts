/** A seeded source of 32-bit words (Marsaglia's xorshift, scrambled), so that every run gives the same result. */
export function randomWords(seed = 1): () => number {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    const mixed = Math.imul(state, 0x85ebca6b);
    return mixed ^ (mixed >>> 16);
  };
}
