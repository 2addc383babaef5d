import { createHash } from 'node:crypto';
import { readBytes } from '../../base/read-file';
import { findClocking, type FoundClocking } from '../../circuit/clocking';
import { loadFile } from '../../formats/load';
import type { Netlist } from '../../netlist/netlist';
import type { DesignSource, LoadedDesign } from '../open-design';
import type { Report } from './job';

/** `text` stands in for the file's contents. */
export async function loadJob(source: DesignSource & { text?: string }, report: Report): Promise<LoadedDesign> {
  const { file, text, top, libs } = source;
  const loaded = await loadFile({
    file,
    text,
    top,
    libs,
    wantsLayout: true,
    onProgress: (activity, fraction) => report({ activity, fraction }),
  });
  const hash = createHash('sha256').update(text ?? readBytes(file));
  for (const lib of libs) hash.update(readBytes(lib));
  return { loaded, clocking: findClocking(loaded.netlist, source), contentDigest: hash.digest('hex') };
}

export function clockingJob({ netlist, source }: { netlist: Netlist; source: DesignSource }): FoundClocking {
  return findClocking(netlist, source);
}
