import path from 'node:path';
import envPaths from 'env-paths';

/** A path inside the installed package. All built code lies in out/main. */
export const inPackage = (...parts: string[]): string => path.join(import.meta.dirname, '../..', ...parts);

/** A path inside the folder that holds settings, uploads and unsaved work. */
export const inStateFolder = (...parts: string[]): string =>
  path.join(process.env.UNROLL_STATE_FOLDER ?? envPaths('unroll', { suffix: '' }).data, ...parts);
