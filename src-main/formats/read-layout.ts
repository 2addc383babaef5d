import { InputError } from '../base/errors';
import type { Drawing } from '../layout/drawing';
import { extract } from '../layout/extract';
import { isProcessFile, type Reader } from './format';
import { widenedLibrary } from './modules/library';

/** Makes a reader of netlists from a reader of shapes. */
export const layoutReader =
  (readDrawing: (bytes: Buffer, file: string) => Drawing): Reader =>
  async (request) => {
    const { file, bytes, extraFiles, onProgress } = request;
    const processFiles = extraFiles.filter(isProcessFile);
    const processes = processFiles.length > 0 ? processFiles.map((await import('./process-file')).readProcessFile) : [];
    const library = await widenedLibrary(request);
    try {
      onProgress?.('Reading the layout', 0);
      return extract(readDrawing(bytes, file), { ...request, library, processes });
    } catch (error) {
      throw error instanceof InputError && !error.position ? new InputError(error.message, { file }) : error;
    }
  };
