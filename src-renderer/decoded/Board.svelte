<!-- Bits folded into rows. With `partOf` the cells are coloured by part, and a 1 is a dot on its colour. -->
<script lang="ts">
  import { partColor, partLetter } from './parts';

  interface Props {
    label: string;
    /** 0, 1 or x, or l, h or - for a don't-care. */
    bits: string;
    width: number;
    partOf?: number[];
    /** Cells to pick out, dimming the others. */
    lit?: Set<number>;
    pinned?: Set<number>;
    /** The cell that the keys act on. */
    current: number;
    hasLetters?: boolean;
    describe(cell: number): string;
    onmove(cell: number): void;
    onpress?: (cell: number, event: MouseEvent | KeyboardEvent) => void;
  }

  const {
    label,
    bits,
    width,
    partOf,
    lit,
    pinned,
    current,
    hasLetters = false,
    describe,
    onmove,
    onpress,
  }: Props = $props();
  const id = $props.id();

  const LEAST_CELL = 7;
  const KINDS: Record<string, string> = { 0: 'zero', 1: 'one', x: 'unknown', l: 'free', h: 'free one', '-': 'free' };

  let room = $state({ width: 0, height: 0 });
  const rowCount = $derived(Math.ceil(bits.length / width));
  const size = $derived(
    Math.max(
      LEAST_CELL,
      Math.floor(Math.min(hasLetters ? 56 : 34, (room.width - 4) / width, (room.height - 4) / rowCount)),
    ),
  );
  const xOf = (cell: number): number => (cell % width) * size;
  const yOf = (cell: number): number => Math.floor(cell / width) * size;

  /** Each part's letter goes in its first cell that has no dot. */
  const letterCells = $derived(
    new Map(
      (hasLetters ? (partOf ?? []) : [])
        .flatMap((part, cell) => (part < 0 || /[1h]/.test(bits[cell]) ? [] : [[part, cell] as const]))
        .reverse(),
    ),
  );

  /** The lines between parts, and round the whole. */
  const borders = $derived.by(() => {
    let path = '';
    partOf?.slice(0, bits.length).forEach((part, cell) => {
      const [x, y, column] = [xOf(cell), yOf(cell), cell % width];
      if (cell < width) path += `M${x} ${y}h${size}`;
      if (column === 0) path += `M${x} ${y}v${size}`;
      if (column === width - 1 || partOf[cell + 1] !== part) path += `M${x + size} ${y}v${size}`;
      if (partOf[cell + width] !== part) path += `M${x} ${y + size}h${size}`;
    });
    return path;
  });

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
    if (step) onmove(current < 0 ? 0 : bits[current + step] ? current + step : current);
    else if ((event.key === ' ' || event.key === 'Enter') && current >= 0) onpress?.(current, event);
    else return;
    event.preventDefault();
  }

  function press(cell: number, event: MouseEvent): void {
    onmove(cell);
    onpress?.(cell, event);
  }
</script>

<div class="room" bind:clientWidth={room.width} bind:clientHeight={room.height}>
  <svg
    class={{ isParted: partOf, isPressable: onpress }}
    role="grid"
    tabindex="0"
    aria-label={label}
    aria-colcount={width}
    aria-rowcount={rowCount}
    aria-activedescendant={current >= 0 ? `${id}-${current}` : undefined}
    width={width * size}
    height={rowCount * size}
    {onkeydown}
  >
    {#each { length: rowCount }, row}
      <g role="row">
        {#each bits.slice(row * width, (row + 1) * width) as bit, column (column)}
          {const cell = $derived(row * width + column)}
          {const part = $derived(partOf?.[cell] ?? -1)}
          {const gap = $derived(partOf ? 0.5 : size > 12 ? 1 : 0.5)}
          <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
          <g
            id="{id}-{cell}"
            class={[KINDS[bit], { dim: lit && !lit.has(cell), lit: lit?.has(cell) }]}
            role="gridcell"
            aria-selected={cell === current}
            transform="translate({column * size} {row * size})"
            onclick={(event) => press(cell, event)}
          >
            <title>{describe(cell)}</title>
            <rect
              x={gap}
              y={gap}
              width={size - 2 * gap}
              height={size - 2 * gap}
              rx={partOf ? 0 : size / 7}
              style:fill={part < 0 ? undefined : partColor(part)}
            />
            {#if partOf && (bit === '1' || bit === 'h')}<circle cx={size / 2} cy={size / 2} r={size * 0.22} />{/if}
            {#if letterCells.get(part) === cell}<text x={size / 2} y={size / 2} font-size={Math.min(14, size / 2)}>
                {partLetter(part)}
              </text>{/if}
            {#if pinned?.has(cell)}<path
                class="pin"
                d="M{size - 1} 1h{-size * 0.45}l{size * 0.45} {size * 0.45}z"
              />{/if}
          </g>
        {/each}
      </g>
    {/each}
    <path class="borders" d={borders} stroke-width={size > 20 ? 2 : 1.5} />
    {#if current >= 0}<rect
        class="current"
        x={xOf(current)}
        y={yOf(current)}
        width={size}
        height={size}
        rx={size / 6}
      />{/if}
  </svg>
</div>

<style>
  .room {
    display: flex;
    flex: 1;
    min-height: 0;
    overflow: auto;
  }

  svg {
    flex: none;
    margin: auto;
    overflow: visible;
    outline-offset: 2px;
  }

  svg:not(:focus-visible) {
    outline: none;
  }

  .isPressable [role='gridcell'] {
    cursor: pointer;
  }

  rect {
    fill: var(--grid);
  }

  [role='gridcell']:hover rect {
    stroke: var(--text-muted);
  }

  svg:not(.isParted) .one rect {
    fill: var(--value-one);
  }

  .unknown rect {
    fill: var(--value-x);
  }

  svg:not(.isParted) .free rect {
    fill: var(--dont-care);
    fill-opacity: 0.5;
    stroke: var(--dont-care);
    stroke-dasharray: 2 2;
  }

  svg:not(.isParted) .free:not(.one) rect {
    fill-opacity: 0;
  }

  .lit rect {
    fill: var(--accent-soft);
  }

  .dim {
    opacity: 0.25;
  }

  circle {
    fill: var(--text);
  }

  text {
    fill: var(--text);
    font-weight: 600;
    text-anchor: middle;
    dominant-baseline: central;
  }

  .pin {
    fill: var(--series-4);
  }

  .borders,
  rect.current {
    fill: none;
    stroke: var(--text);
    stroke-linecap: square;
    pointer-events: none;
  }

  rect.current {
    stroke: var(--accent);
    stroke-width: 2;
  }
</style>
