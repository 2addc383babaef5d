import AudioWaveform from '@lucide/svelte/icons/audio-waveform';
import { api } from '../state/api';
import type { Command } from '../state/commands.svelte';
import { announceSaved, chooseFiles } from '../state/files';
import { selection } from '../state/selection.svelte';
import { shared } from '../state/shared.svelte';
import { type ViewDefinition, views } from '../state/views.svelte';
import { askForBlank } from './play';
import { rowsFor } from './selected-rows';
import { shown } from './shown.svelte';

const hasDesign = (): boolean => shared.design !== undefined;
const hasTrace = (): boolean => hasDesign() && shared.trace !== undefined;

async function chooseVcd(purpose: 'replay' | 'compare' | 'view'): Promise<void> {
  const [file] = await chooseFiles('Open a waveform', [{ name: 'VCD', extensions: ['vcd', 'gz'] }]);
  if (file !== undefined) await shown.open(file, purpose);
}

async function addSelection(): Promise<void> {
  const rows = await rowsFor(selection.current);
  shown.closeRecording();
  shown.addRows(rows.filter((row) => !shown.rows.some(({ signal }) => signal === row.signal)));
  views.show('waveform');
}

function saveCommand(
  kind: 'vcd' | 'testbench' | 'report' | 'netlist',
  title: string,
  isEnabled: () => boolean,
): Command {
  const run = async (): Promise<void> => {
    const { text, grid } = shown.recording ? {} : shown.layout;
    announceSaved(await api.traceFiles.save({ kind, signals: shown.rows.map(({ signal }) => signal), text, grid }));
  };
  return { id: `waveform.save.${kind}`, title, group: 'File', isEnabled, run };
}

const waveform: ViewDefinition = {
  id: 'waveform',
  title: 'Waveform',
  icon: AudioWaveform,
  place: 'bottom',
  order: 1,
  load: () => import('./WaveformView.svelte'),
  opens: { pattern: /\.vcd(\.gz)?$/i, open: (file) => shown.open(file) },
  commands: [
    {
      id: 'waveform.open',
      title: 'Replay a waveform…',
      group: 'File',
      isEnabled: hasDesign,
      run: () => chooseVcd('replay'),
    },
    { id: 'waveform.view', title: 'View a waveform on its own…', group: 'File', run: () => chooseVcd('view') },
    {
      id: 'waveform.compare',
      title: 'Compare with a waveform…',
      group: 'Waveform',
      isEnabled: hasTrace,
      run: () => chooseVcd('compare'),
    },
    {
      id: 'waveform.blank',
      title: 'Start from blank inputs…',
      group: 'Waveform',
      isEnabled: hasDesign,
      run: askForBlank,
    },
    {
      id: 'waveform.addSelection',
      title: 'Add to the waveform',
      group: 'Selection',
      shortcut: 'Alt+W',
      isForSelection: true,
      isEnabled: () => selection.current.nets.length > 0,
      run: addSelection,
    },
    saveCommand('vcd', 'Export the waveform as VCD…', hasTrace),
    saveCommand('testbench', 'Export a test bench…', hasTrace),
    saveCommand('report', 'Export an HTML report…', hasDesign),
    saveCommand('netlist', 'Export the netlist with my names…', hasDesign),
  ],
};

export default waveform;
