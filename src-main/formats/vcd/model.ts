import type { Signal } from '../../netlist/netlist';

/** Each value holds from its time until the next. Times rise strictly; before the first the value is unknown. */
export interface Changes {
  times: number[];
  /** For bits: `width` characters of 0, 1, x and z, left to right. */
  values: string[];
}

export interface VcdSignal extends Changes {
  /** The scopes that it is in, outermost first. */
  scope: string[];
  /** Without its range, and without the backslash of an escaped name. */
  name: string;
  range?: Signal['range'];
  width: number;
  kind: 'bits' | 'real' | 'string';
  /** Its bits were dumped one by one, so the order in which they were declared is lost. */
  isJoined?: boolean;
}

export interface Vcd {
  /** Such as "10 ps". */
  timescale?: string;
  endTime: number;
  /** In the file's order. Bits that were dumped one by one are joined into their bus. */
  signals: VcdSignal[];
  /** True if the file stops in the middle of a value change, as that of a killed simulation does. */
  isCutShort: boolean;
}

export const fullName = ({ scope, name }: VcdSignal): string => [...scope, name].join('.');
