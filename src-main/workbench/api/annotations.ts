// The user's own names and notes.
import * as z from 'zod';
import { InputError } from '../../base/errors';
import { scopeOf } from '../../expression/scope';
import { netsByName } from '../open-design';
import { method, natural } from './method';

export const annotationsApi = {
  /** Names a net, or a bus with its most significant bit first. `replacing` lists names that go away with this. */
  name: method(
    z.object({ name: z.string(), nets: z.array(natural).min(1), replacing: z.array(z.string()).default([]) }),
    ({ name, nets, replacing }, { document, design: { netlist } }) => {
      if (!/^[A-Za-z_]\w*$/.test(name))
        throw new InputError('A name is made of letters, digits and _, and does not start with a digit.');
      const kept = document.work.names.filter((entry) => !replacing.includes(entry.name));
      if (scopeOf(netlist).find(name) || kept.some((entry) => entry.name === name))
        throw new InputError(`The name ${name} is taken. Choose another.`);
      document.work.names = [...kept, { name, nets: nets.map((net) => z.string().parse(netlist.netNames[net])) }];
      document.edited('annotations');
    },
  ),

  removeName: method(z.object({ name: z.string() }), ({ name }, { document }) => {
    document.work.names = document.work.names.filter((entry) => entry.name !== name);
    document.edited('annotations');
  }),

  /** Empty text removes the note. */
  note: method(z.object({ net: natural, text: z.string() }), ({ net, text }, { document, design: { netlist } }) => {
    const others = document.work.notes.filter((note) => netsByName(netlist).get(note.net) !== net);
    document.work.notes = text ? [...others, { net: z.string().parse(netlist.netNames[net]), text }] : others;
    document.edited('annotations');
  }),
};
