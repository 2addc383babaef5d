// Which signals are decoded: those that the user chose, or else the workbench's guesses.
import type { GridReading, TextReading } from '../../src-main/trace/decode';
import type { Overview } from '../../src-main/workbench/waves/overview';
import { api } from '../state/api';
import { Request } from '../state/request.svelte';
import { shared } from '../state/shared.svelte';
import { shown } from './shown.svelte';

const MOST_TEXTS = 3;

/** Equal readings are one object, so that nothing is asked again when only their copy has changed. */
function steady<Value>(read: () => Value): () => Value {
  const json = $derived(JSON.stringify([read()]));
  const value = $derived((JSON.parse(json)[0] ?? undefined) as Value);
  return () => value;
}

export class Readings {
  readonly overview: Request<Overview>;

  /** Make one in a component. */
  constructor(isVisible: () => boolean) {
    this.overview = new Request((options) => {
      const { source, against } = shown;
      void shared.design;
      return source && isVisible() ? api.waves.overview({ source, against }, options) : undefined;
    });
  }

  private readonly readTexts = steady(() =>
    shown.layout.text ? [shown.layout.text] : (this.overview.value?.texts.slice(0, MOST_TEXTS) ?? []),
  );
  private readonly readGrid = steady(() => shown.layout.grid ?? this.overview.value?.grids[0]);

  get texts(): TextReading[] {
    return this.readTexts();
  }

  get grid(): GridReading | undefined {
    return this.readGrid();
  }
}
