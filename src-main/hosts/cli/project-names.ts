import { InputError } from '../../base/errors';
import { listed } from '../../base/words';
import type { Netlist, Signal } from '../../netlist/netlist';
import { bindNames } from '../../workbench/open-design';
import { project, readProject } from '../../workbench/project/format';

/** The names that the user gave in the window and saved in a project. */
export function namesInProject(file: string, netlist: Netlist): Signal[] {
  const { names } = readProject(file, project);
  const signals = bindNames(netlist, names);
  const lost = names.filter(({ name }) => !signals.some((signal) => signal.name === name)).map(({ name }) => name);
  if (lost.length === 0) return signals;
  throw new InputError(
    `${netlist.name} lacks the nets of ${listed(lost)}. Name the design that this project was made for.`,
    { file },
  );
}
