// One small question at a time, in a dialog.
export interface Question {
  title: string;
  detail?: string;
  /** With this, the dialog has a text field. */
  field?: { label: string; value: string };
  /** The button that says yes. */
  action: string;
  /** Runs on yes. If it fails, the dialog stays and shows why. */
  accept(text: string): unknown;
}

export const asking = $state<{ question?: Question }>({});

export function ask(question: Question): void {
  asking.question = question;
}
