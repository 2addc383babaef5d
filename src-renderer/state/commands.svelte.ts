// Everything that the user can do by name. The palette, the menus, the keyboard and the list of shortcuts all read this.

export interface Command {
  /** Such as `waveform.zoomIn`. */
  id: string;
  /** Such as "Zoom in". End it with … if it goes on to ask something. */
  title: string;
  /** Such as "Waveform". File, View, Solve and Help are also menus. */
  group: string;
  /** Such as `Mod+Shift+F`, `Alt+ArrowLeft`, `F12` or `+`. Mod is Ctrl, or Command on a Mac. */
  shortcut?: string;
  /** The shortcut works only while the focus is in this view, and running the command shows the view. */
  view?: string;
  /** It acts on the selected nets or cells, and so is offered in their context menus. */
  isForSelection?: boolean;
  isEnabled?: () => boolean;
  run(): unknown;
}

/** Not read back from `registered`, since an effect's teardown sees state as it was before the latest change. */
const lists = new Set<Command[]>();
let registered = $state.raw<Command[]>([]);

/** Returns a function that takes them away again, so it suits `$effect(() => registerCommands([...]))`. */
export function registerCommands(commands: Command[]): () => void {
  const own = [...commands];
  registered = [...lists.add(own)].flat();
  return () => {
    lists.delete(own);
    registered = [...lists].flat();
  };
}

/** Makes commands a view's own, and puts the view's id in front of theirs. */
export const viewCommands = <Entry extends Omit<Command, 'group'>>(
  view: string,
  group: string,
  commands: Entry[],
): (Entry & Command)[] => commands.map((command) => ({ ...command, id: `${view}.${command.id}`, group, view }));

export const allCommands = (): Command[] => registered;

export const findCommand = (id: string): Command | undefined => registered.find((command) => command.id === id);

export const isEnabled = (command: Command): boolean => command.isEnabled?.() ?? true;

export function runCommand(id: string): void {
  const command = findCommand(id);
  if (command && isEnabled(command)) command.run();
}
