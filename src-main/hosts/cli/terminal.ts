/** Control characters, and those that turn the direction of text. */
const UNSAFE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Spells out, as JSON would, whatever in a user's text could steer a terminal or start a new line. */
export const harmless = (text: string): string =>
  text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Lines whose columns are padded to line up. */
export function aligned(rows: string[][], indent = ''): string[] {
  const widths: number[] = [];
  for (const row of rows) row.forEach((text, column) => (widths[column] = Math.max(widths[column] ?? 0, text.length)));
  return rows.map(
    (row) =>
      indent +
      row
        .map((text, column) => text.padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
  );
}

/** The first lines of a long list, and how many were left out. */
export function firstOf(lines: string[], most: number, total = lines.length): string[] {
  return total > most + 1 ? [...lines.slice(0, most), `  and ${total - most} more (--json lists all)`] : lines;
}
