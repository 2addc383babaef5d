import { existsSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { readBytes } from '../../base/read-file';
import { digest, isBundled, isUpload } from '../files';
import { mapPaths, PROJECT_EXTENSION, projectText } from '../project/format';
import { method } from './method';

export const projectApi = {
  keepViewState: method(z.object({ key: z.string(), value: z.json() }), ({ key, value }, { document }) => {
    document.work.views[key] = value;
    document.edited();
  }),

  save: method(z.object({ askWhere: z.boolean() }), async ({ askWhere }, { workbench, document, design }) => {
    const suggestion = document.projectFile ?? document.besideDesign(PROJECT_EXTENSION);
    let text = '';
    const textFor = (projectFile: string): string => {
      const relative = (file: string): string =>
        isUpload(file) || isBundled(file)
          ? path.basename(file)
          : path.relative(path.dirname(projectFile), file).replaceAll(path.sep, '/');
      return (text = projectText({ ...document.toProject(), design: mapPaths(design.source, relative) }));
    };
    // A project that something else has changed since it was read is not overwritten without a question.
    const isInPlace = !askWhere && existsSync(suggestion) && digest(readBytes(suggestion)) === document.projectDigest;
    const saved = await (isInPlace
      ? workbench.files.save(suggestion, textFor)
      : workbench.files.saveAs(suggestion, textFor));
    if (!saved) return undefined;
    if (saved.file !== undefined) {
      document.projectFile = saved.file;
      document.projectDigest = digest(text);
      workbench.settings.noteOpened(saved.file);
    }
    document.isEdited = false;
    workbench.documentChanged(['project', 'recent']);
    return saved;
  }),
};
