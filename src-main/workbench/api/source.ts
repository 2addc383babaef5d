// The netlist editor's side of the API.
import { statSync } from 'node:fs';
import * as z from 'zod';
import { InputError } from '../../base/errors';
import { latest } from '../latest';
import type { OpenDesign } from '../open-design';
import { cellChoices, libraryOf, netChoices, pinChoices } from '../source/completion';
import { hasConflict, openText, reload, saveDraft, setDraft, toDraft } from '../source/editing';
import { factsOf } from '../source/facts';
import { type Listing, placeOf } from '../source/listing';
import { type Call, method, natural } from './method';

const place = z.object({ line: natural, column: natural });

const draft = z.object({ text: z.string(), base: z.string() });

const isGenerated = ({ loaded }: OpenDesign): boolean => loaded.format !== 'Verilog';

const latestGenerated = latest<Listing & { text: string }>();

const generatedListing = ({ design, workbench }: Call): Promise<Listing & { text: string }> =>
  latestGenerated([design.revision], (signal) => workbench.jobs.run('generateVerilog', design.netlist, { signal }));

const listingOf = async (call: Call): Promise<Listing> =>
  isGenerated(call.design) ? generatedListing(call) : { netlist: call.design.netlist, file: call.design.source.file };

function editable({ design, document }: Call, file: string): Call['document'] {
  if (isGenerated(design) || file !== design.source.file)
    throw new InputError('This text is not that of the open design.');
  return document;
}

export const sourceApi = {
  read: method(z.void(), async (_, call) =>
    isGenerated(call.design)
      ? { text: (await generatedListing(call)).text, base: '', generatedFrom: call.design.loaded.format }
      : { ...openText(call.document), generatedFrom: undefined },
  ),

  /** `stamp` changes whenever the file on disk does, and is empty once it is gone. */
  status: method(z.void(), (_, { workbench: { document } }) => {
    const stats = document && statSync(document.design.source.file, { throwIfNoEntry: false });
    return {
      stamp: stats ? `${stats.mtimeMs} ${stats.size}` : '',
      hasDraft: document?.draft !== undefined,
      savedAs: document?.draft?.savedAs,
    };
  }),

  hasConflict: method(z.void(), (_, { document }) => hasConflict(document)),

  /** Keeps unsaved text, or without any drops what was kept. Says whether the text differs from the file's. */
  edit: method(z.object({ file: z.string(), draft: draft.optional() }), ({ file, draft }, call) => {
    setDraft(editable(call, file), draft && toDraft(call.document, draft));
    return call.document.draft !== undefined;
  }),

  reload: method(z.void(), (_, call) => reload(call)),

  save: method(z.object({ file: z.string(), mode: z.enum(['plain', 'overwrite', 'copy']) }), ({ file, mode }, call) => {
    editable(call, file);
    return saveDraft(call, mode);
  }),

  facts: method(
    place.extend({ name: z.string(), index: z.int().optional(), isPin: z.boolean() }),
    async (mention, call) => factsOf(await listingOf(call), call.design.netlist, libraryOf(call.design), mention),
  ),

  /** Where a cell is, or else where a net gets its value. */
  locate: method(z.object({ cell: natural.optional(), net: natural.optional() }), async (wanted, call) =>
    placeOf(await listingOf(call), call.design.netlist, wanted),
  ),

  cellChoices: method(z.void(), (_, { design }) => cellChoices(design)),

  pinChoices: method(z.object({ typeName: z.string() }), ({ typeName }, { design }) => pinChoices(design, typeName)),

  netChoices: method(place.extend({ text: z.string() }), async ({ text, ...at }, call) =>
    netChoices(await listingOf(call), at, text),
  ),
};
