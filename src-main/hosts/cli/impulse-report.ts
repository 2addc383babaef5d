// `sim --impulse`: which registers notice each flipped input bit, as pictures and a table.
import { findStructure } from '../../analysis/registers/structure';
import { InputError } from '../../base/errors';
import { counted } from '../../base/words';
import type { Stimulus } from '../../sim/stimulus';
import type { Design } from '../../solve/query';
import { finderOf, readStream } from '../../trace/decode';
import { gridWidth } from '../../trace/guess-key';
import { type Baseline, type ImpulsePicture, impulsePicture } from '../../trace/impulse-picture';
import { guessReadings } from '../../trace/readings';
import type { PortWave } from '../../trace/wave';
import { parseTarget, type Section } from './sim-options';
import { aligned, firstOf } from './terminal';

const PART_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
const MOST_REGISTERS = 40;
const MOST_PICTURES = 2;

function pictureLines({ partitions }: ImpulsePicture, width: number): string[] {
  return partitions.slice(0, MOST_PICTURES).flatMap(({ title, partOf }) => {
    const letters = partOf.map((part) => (part < 0 ? '.' : (PART_LETTERS[part] ?? '?')));
    const rowCount = Math.ceil(letters.length / width);
    const rows = Array.from(
      { length: rowCount },
      (_, row) => `  ${letters.slice(row * width, (row + 1) * width).join(' ')}`,
    );
    return ['', `${title}:`, ...rows];
  });
}

function tableLines({ registers, partitions, observeAt }: ImpulsePicture): string[] {
  const rows = registers.flatMap(({ name, kind, cells, lasting, ever }, index) => {
    const parts = partitions[0]?.parts.flatMap(({ groups }, part) =>
      groups.includes(index) ? (PART_LETTERS[part] ?? '?') : [],
    );
    const row = [name, kind, String(cells.length), String(lasting.length), String(ever.length), parts?.join('') ?? ''];
    return ever.length > 0 ? [row] : [];
  });
  if (rows.length === 0) return ['', 'No flop notices any of them.'];
  const heading = ['Register', 'Kind', 'Flops', `In cycle ${observeAt}`, 'Ever', 'Parts'];
  return [
    '',
    'How many of the flips each register notices:',
    ...firstOf(aligned([heading, ...rows], '  '), MOST_REGISTERS),
  ];
}

/** `target` is `SIGNAL` or `SIGNAL@FROM..TO`, or true for the key that the trace seems to have. */
export function impulseSection(
  design: Design,
  stimulus: Stimulus,
  waves: PortWave[],
  target: string | true,
  baseline?: Baseline,
): Section {
  const keys = guessReadings(waves).grids.map(({ reading }) => reading);
  const given = target === true ? keys[0]?.signal : target;
  if (given === undefined) throw new InputError('No input looks like a serial key. Name one, as in --impulse I@0..63.');
  const { signal, span } = parseTarget(design, given);
  const key = span ? undefined : keys.find((reading) => reading.signal === signal.name);
  const stream = key ?? { signal: signal.name, from: 0, ...span };
  const { cycles } = readStream(stream, finderOf(waves));
  const width = key?.width ?? (signal.nets.length > 1 ? signal.nets.length : gridWidth(cycles.length));
  const { groups } = findStructure(design.netlist, design.clocking);
  const picture = impulsePicture({ design, stimulus, nets: signal.nets, cycles, groups, baseline });

  const { registers, partitions, observeAt } = picture;
  const noticed = ({ name, lasting, ever }: ImpulsePicture['registers'][0]['flops'][0]): object => ({
    name,
    lasting,
    ever,
  });
  const table = registers.map((register) => ({
    ...noticed(register),
    kind: register.kind,
    flops: register.flops.map(noticed),
  }));
  return {
    data: {
      impulse: {
        signal: signal.name,
        cycles: [...cycles],
        width,
        baseline: picture.baseline,
        observeAt,
        registers: table,
        partitions,
      },
    },
    lines: [
      `Flipped each of ${counted(cycles.length, 'bit')} of ${signal.name} in cycles ${cycles[0]} to ${observeAt - 1}, starting from ${picture.baseline === 'zeros' ? 'zeros' : 'the trace'}.`,
      ...pictureLines(picture, width),
      ...tableLines(picture),
    ],
  };
}
