import path from 'node:path';
import * as z from 'zod';
import { listExamples } from '../examples';
import { method } from './method';

const filter = z.object({ name: z.string(), extensions: z.array(z.string()) });
const bytes = z.instanceof(Uint8Array);

export const filesApi = {
  examples: method(z.void(), (_, { workbench }) =>
    listExamples().map((example) => ({ ...example, file: workbench.files.choose(example.file) })),
  ),

  /** Shows the desktop's dialog. */
  choose: method(
    z.object({ title: z.string(), filters: z.array(filter) }),
    async ({ title, filters }, { workbench }) => {
      const files = (await workbench.host.desktop?.chooseFiles(title, filters)) ?? [];
      return files.map((file) => workbench.files.choose(file));
    },
  ),

  upload: method(z.object({ name: z.string(), bytes }), ({ name, bytes }, { workbench }) =>
    workbench.files.upload(name, bytes),
  ),

  /** `name` is only a suggestion: the user says where it goes. */
  save: method(z.object({ name: z.string(), data: z.union([z.string(), bytes]) }), ({ name, data }, { workbench }) => {
    const folder = path.dirname(workbench.document?.design.source.file ?? '');
    return workbench.files.saveAs(path.join(folder, path.basename(name)), data);
  }),
};
