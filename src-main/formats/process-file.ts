import { z } from 'zod';
import { InputError } from '../base/errors';
import { readBytes, toText } from '../base/read-file';
import { type Process, toProcess } from '../layout/process';

const layers = z.array(z.string().regex(/^\d{1,5}\/\d{1,5}$/, 'Write a layer as "number/type", such as "68/20"'));
const names = z.array(z.string().min(1));

const schema = z.strictObject({
  name: z.string().min(1),
  cellPrefixes: names.default([]),
  power: names,
  ground: names,
  outline: layers.default([]),
  diffusion: layers,
  stack: z
    .array(
      z.strictObject({
        name: z.string().min(1),
        shapes: layers.min(1),
        pins: layers.optional(),
        labels: layers.optional(),
        except: layers.optional(),
      }),
    )
    .max(99)
    .refine(({ length }) => length % 2 === 1, 'List a conductor, then a cut and a conductor for each further metal'),
});

export function readProcessFile(file: string): Process {
  const result = schema.safeParse(parseJson(file));
  if (result.success) return toProcess(result.data);
  const [{ path, message }] = result.error.issues;
  throw new InputError(`This is not a process description. At ${path.join('.') || 'its top'}: ${message}.`, { file });
}

function parseJson(file: string): unknown {
  const text = toText(readBytes(file));
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`The process description is not valid JSON: ${(error as Error).message}.`, { file });
  }
}
