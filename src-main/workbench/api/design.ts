import * as z from 'zod';
import { scopeOf } from '../../expression/scope';
import { spellName, spellNet } from '../../expression/spell';
import { checkExpressionJob } from '../jobs/check-expression';
import { searchNames } from '../name-search';
import { toOpenDesign } from '../open-design';
import { loadDesign, openFile } from '../opening';
import { designSettings } from '../project/format';
import { method, natural } from './method';

export const designApi = {
  /** Opens a design or a project. Settings that are left out are as they last were for this file. */
  open: method(z.object({ file: z.string(), settings: designSettings.partial() }), ({ file, settings }, call) => {
    const { files } = call.workbench;
    settings.libs?.forEach((lib) => files.check(lib));
    const given = Object.entries(settings).filter(([, value]) => value !== undefined);
    return openFile(call, files.check(file), Object.fromEntries(given));
  }),

  close: method(z.void(), (_, { workbench }) => workbench.setDocument(undefined)),

  /** Sets the top module, libraries, clock and reset. */
  configure: method(designSettings, async (settings, call) => {
    const { document, design } = call;
    const before = design.source;
    const source = { file: before.file, ...settings };
    for (const lib of source.libs) if (!before.libs.includes(lib)) call.workbench.files.check(lib);
    if (source.top !== before.top || source.libs.join('\n') !== before.libs.join('\n'))
      return document.replaceDesign(await loadDesign(call, source, document.draft?.text));
    const clocking = await call.runJob('clocking', { netlist: design.netlist, source });
    document.replaceDesign(toOpenDesign(source, { ...design, clocking }));
  }),

  search: method(
    z.object({ text: z.string(), most: natural, includeCells: z.boolean() }),
    (search, { document, design }) =>
      searchNames(document.plainDesign, search).map((match) => {
        const isBit = match.kind === 'net' && design.netlist.netNames[match.nets[0]] === match.name;
        return { ...match, spelling: isBit ? spellNet(design.netlist, match.nets[0]) : spellName(match.name) };
      }),
  ),

  /** How to write these nets in an expression: a name, or a concatenation. */
  spell: method(z.object({ nets: z.array(natural).min(1) }), ({ nets }, { document, design: { netlist } }) => {
    const signal = [...document.userSignals, ...netlist.ports, ...netlist.signals].find(
      (other) => other.nets.length === nets.length && other.nets.every((net, place) => net === nets[place]),
    );
    if (signal) return spellName(signal.name);
    return nets.length === 1 ? spellNet(netlist, nets[0]) : `{${nets.map((net) => spellNet(netlist, net)).join(', ')}}`;
  }),

  /** Gives the nets that it reads, or fails with its error. */
  checkExpression: method(
    z.object({ text: z.string(), kind: z.enum(['expression', 'assumption']).default('expression') }),
    ({ text, kind }, { document, runJob }) => {
      const request = { design: document.plainDesign, text, kind };
      // These operators grow with the square of their width, and could hold up or exhaust this process.
      return /[*/%]/.test(text) ? runJob('checkExpression', request) : checkExpressionJob(request);
    },
  ),

  /** The port, wire, bus or user's name that is called exactly this. */
  findSignal: method(z.object({ name: z.string() }), ({ name }, { document, design }) =>
    scopeOf(design.netlist, document.userSignals).find(name),
  ),
};
