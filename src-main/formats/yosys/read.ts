import { InputError } from '../../base/errors';
import { toText } from '../../base/read-file';
import type { ReadRequest, ReadResult } from '../format';
import { flatten } from '../modules/flatten';
import { widenedLibrary } from '../modules/library';
import type { Module } from '../modules/module';
import { isObject, JsonFile } from './json';
import { hasAttribute, ModuleReader } from './read-module';

/** Cells that are too rare or too rich to lower here. */
const NEEDS_YOSYS = /^\$(mem.*|fsm|alu|fa|lcu|macc.*|divfloor|modfloor|demux|sop|lut|concat|slice)$/;
const LOWERING = ['fsm_map', 'memory_collect', 'memory_map -keepdc', 'techmap', 'opt_clean'];

export async function readYosysJson(request: ReadRequest): Promise<ReadResult> {
  const text = toText(request.bytes);
  let { modules, top } = await readModules(new JsonFile(request.file, text));
  const rare = modules.flatMap(({ instances }) => instances).find(({ typeName }) => NEEDS_YOSYS.test(typeName));
  if (rare) {
    request.onProgress?.('Mapping to gates with Yosys');
    const { runScript } = await import('./run');
    const { json, log } = await runScript({ 'in.json': text }, 'in.json', ['read_json in.json', ...LOWERING]);
    if (json === undefined) {
      const cause = /ERROR: (.*)/.exec(log)?.[1] ?? 'It gave no reason.';
      throw new InputError(
        `Yosys could not map this file's ${rare.typeName} cells to gates. ${cause}`,
        rare.position(),
      );
    }
    ({ modules, top } = await readModules(new JsonFile(request.file, text, json)));
  }
  return flatten(modules, { ...request, library: await widenedLibrary(request) }, top);
}

async function readModules(json: JsonFile): Promise<{ modules: Module[]; top?: Module }> {
  const root = await json.parse();
  if (!isObject(root) || !isObject(root.modules)) {
    throw new InputError(
      'This JSON has no "modules". Unroll opens what Yosys writes with write_json.',
      json.positionOf(),
    );
  }
  let top: Module | undefined;
  const modules = Object.entries(root.modules).map(([name, body]) => {
    if (!isObject(body)) throw new InputError(`Module ${name} must be an object.`, json.positionOf('modules'));
    const module = new ModuleReader(json, name, body).read();
    if (hasAttribute(body, 'top')) top ??= module;
    return module;
  });
  return { modules, top };
}
