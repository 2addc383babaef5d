// How the parts of an impulse picture are told apart.

/** Hues a golden angle apart stay distinct however many there are. Being translucent, they suit both themes. */
export const partColor = (part: number): string =>
  `oklch(${[0.72, 0.62, 0.82][part % 3]} 0.16 ${(250 + part * 137.5) % 360} / 0.6)`;

export const partLetter = (part: number): string => (part < 26 ? String.fromCharCode(65 + part) : String(part + 1));
