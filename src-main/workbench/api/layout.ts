import * as z from 'zod';
import { cone } from '../../analysis/cone';
import { InputError } from '../../base/errors';
import { type Adjacency, toAdjacency } from '../../base/graph';
import type { Die } from '../../layout/die';
import { type CellId, type Netlist, NO_NET, outputNets, typeOf } from '../../netlist/netlist';
import { shortTypeName } from '../schematic/shape';
import { method, natural } from './method';

export interface LayoutScene {
  revision: number;
  die: Die;
  /** Without the library's prefix. */
  typeNames: string[];
  /** By cell, as are the next two. */
  cellTypeIndex: Int32Array;
  outputs: Adjacency;
  /** The net that shows a flop's or latch's bit, or NO_NET. */
  storedNets: Int32Array;
}

function storedNet(netlist: Netlist, cell: CellId): number {
  const { storage, outputs } = typeOf(netlist, cell);
  return (storage && outputNets(netlist, cell)[outputs.findIndex((output) => output.function.op === 'var')]) ?? NO_NET;
}

export const layoutApi = {
  scene: method(z.object({}), (_, { design: { netlist, loaded, revision } }): LayoutScene => {
    if (!loaded.layout) throw new InputError('This design has no layout. Open a GDSII, OASIS or DEF file.');
    const { types, cellTypeIndex, cellNames } = netlist;
    return {
      revision,
      die: loaded.layout,
      typeNames: types.map(shortTypeName),
      cellTypeIndex,
      outputs: toAdjacency(cellNames.map((_, cell) => [...outputNets(netlist, cell)].filter((net) => net !== NO_NET))),
      storedNets: cellTypeIndex.map((_, cell) => storedNet(netlist, cell)),
    };
  }),

  cone: method(
    z.object({ nets: z.array(natural), direction: z.enum(['fanin', 'fanout']) }),
    ({ nets, direction }, { design }) => {
      const found = cone(design.netlist, nets, { fanout: direction === 'fanout' });
      return { nets: found.nets, cells: [...found.flops, ...found.cells] };
    },
  ),
};
