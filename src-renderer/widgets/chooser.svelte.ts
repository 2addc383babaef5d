// The behaviour of a search field above a list of matches: arrows move through the list, and Enter chooses.
import type { HTMLAttributes, HTMLInputAttributes } from 'svelte/elements';

interface Matches<Item> {
  items(): Item[];
  /** While it is, Enter waits for the matches of what was typed last. */
  isBusy(): boolean;
  choose(item: Item): void;
}

/** Spread `field`, `list` and `option(place)` on the elements. Make one in a component. */
export class Chooser<Item> {
  private active = $state(0);
  private isEnterPending = $state(false);

  constructor(
    private readonly id: string,
    private readonly matches: Matches<Item>,
  ) {
    $effect(() => {
      if (!this.isEnterPending || matches.isBusy()) return;
      this.isEnterPending = false;
      const item = matches.items().at(this.active);
      if (item) matches.choose(item);
    });
  }

  get field(): HTMLInputAttributes {
    return {
      role: 'combobox',
      'aria-expanded': true,
      'aria-controls': this.id,
      'aria-activedescendant': `${this.id}-${this.active}`,
      autocomplete: 'off',
      spellcheck: false,
      oninput: () => (this.active = 0),
      onkeydown: (event) => this.handleKey(event),
    };
  }

  get list(): HTMLAttributes<HTMLElement> {
    return { id: this.id, role: 'listbox', 'aria-label': 'Matches', tabindex: -1 };
  }

  option(place: number): HTMLAttributes<HTMLElement> {
    const onclick = (): void => this.matches.choose(this.matches.items()[place]);
    return { id: `${this.id}-${place}`, role: 'option', 'aria-selected': place === this.active, onclick };
  }

  private handleKey(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const { length } = this.matches.items();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) this.active = (this.active + step + length) % length || 0;
    else if (event.key === 'Enter') this.isEnterPending = true;
    else return;
    event.preventDefault();
    if (!step) event.currentTarget.select();
    document.getElementById(`${this.id}-${this.active}`)?.scrollIntoView({ block: 'nearest' });
  }
}
