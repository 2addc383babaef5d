// What the workbench needs from the program round it: Electron, or the server for a browser.

export interface FileFilter {
  name: string;
  /** Without the dot. */
  extensions: string[];
}

export interface MenuCommand {
  id: string;
  title: string;
  menu: string;
  shortcut?: string;
  isEnabled: boolean;
  startsSection: boolean;
}

export interface JobProcess {
  send(message: unknown): void;
  onMessage(listener: (message: unknown) => void): void;
  /** `cause` is the signal or exit code, in words. */
  onExit(listener: (cause: string) => void): void;
  onErrorOutput(listener: (text: string) => void): void;
  kill(): void;
}

/** What only a desktop has. In a browser, files come in as uploads and go out as downloads. */
export interface Desktop {
  chooseFiles(title: string, filters: FileFilter[]): Promise<string[]>;
  chooseSaveFile(suggestion: string): Promise<string | undefined>;
  setMenus(commands: MenuCommand[]): void;
  /** For the menu bar and dialogs. */
  setTheme(choice: unknown): void;
}

export interface Host {
  startJobProcess(script: string, args: string[]): JobProcess;
  desktop?: Desktop;
}
