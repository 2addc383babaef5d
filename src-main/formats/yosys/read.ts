import { InputError } from '../../base/errors';
import { toText } from '../../base/read-file';
import type { ReadRequest, ReadResult } from '../format';
import { flatten } from '../modules/flatten';
import { widenedLibrary } from '../modules/library';
import { isObject, JsonFile } from './json';
import { hasAttribute, ModuleReader } from './read-module';

export async function readYosysJson(request: ReadRequest): Promise<ReadResult> {
  const json = new JsonFile(request.file, toText(request.bytes));
  const root = await json.parse();
  if (!isObject(root) || !isObject(root.modules)) {
    throw new InputError(
      'This JSON has no "modules". Unroll opens what Yosys writes with write_json.',
      json.positionOf(),
    );
  }
  const read = Object.entries(root.modules).map(([name, body]) => {
    if (!isObject(body)) throw new InputError(`Module ${name} must be an object.`, json.positionOf('modules'));
    return { module: new ModuleReader(json, name, body).read(), isTop: hasAttribute(body, 'top') };
  });
  const library = await widenedLibrary(request);
  return flatten(
    read.map(({ module }) => module),
    { ...request, library },
    read.find(({ isTop }) => isTop)?.module,
  );
}
