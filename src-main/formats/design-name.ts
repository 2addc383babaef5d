import path from 'node:path';

/** For formats that do not name their design. */
export const designNameOf = (file: string): string => path.parse(file.replace(/\.gz$/i, '')).name;
