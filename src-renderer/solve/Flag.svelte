<!-- What is known of the text on a bus or a serial pin. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import ExpressionInput from '../widgets/ExpressionInput.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import { type FlagFields, writingThrough } from './form.svelte';

  interface Props {
    flag: FlagFields;
    onchange: (flag: FlagFields) => void;
    onremove: () => void;
  }

  const { flag, onchange, onremove }: Props = $props();
  const fields = writingThrough(
    () => flag,
    (changed) => onchange(changed),
  );
</script>

<fieldset aria-label="Flag constraint">
  <span>Flag on</span>
  <div class="line">
    <ExpressionInput label="Signal that carries the flag" bind:value={fields.signal} />
    <IconButton icon={X} label="Remove the flag constraint" onclick={onremove} />
  </div>
  <span>Cycles</span>
  <div class="line">
    <input type="number" min="0" aria-label="First cycle" bind:value={fields.from} />
    <label>to <input type="number" min="0" aria-label="Last cycle" bind:value={fields.to} /></label>
  </div>
  <span>Ends</span>
  <div class="line">
    <input class="mono spacer" aria-label="Prefix" placeholder="Prefix" spellcheck="false" bind:value={fields.prefix} />
    <input class="mono spacer" aria-label="Suffix" placeholder="Suffix" spellcheck="false" bind:value={fields.suffix} />
  </div>
  <span>Letters</span>
  <div class="line">
    <input
      class="mono spacer"
      aria-label="Character set"
      placeholder="a-z0-9_"
      spellcheck="false"
      bind:value={fields.characterSet}
    />
    <label><input type="checkbox" bind:checked={fields.printable} />Printable</label>
  </div>
  <span>Serial</span>
  <div class="line">
    <select aria-label="Bits in a character" bind:value={fields.characterBits}>
      <option value={8}>8 bits</option>
      <option value={7}>7 bits</option>
    </select>
    <select class="spacer" aria-label="Bit order" bind:value={fields.leastSignificantFirst}>
      <option value={false}>High bit first</option>
      <option value={true}>Low bit first</option>
    </select>
  </div>
  <span>Ones</span>
  <input type="number" min="0" aria-label="Exact count of ones" placeholder="any" bind:value={fields.ones} />
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 4px 8px;
    min-width: 0;
    margin: 2px 0 0;
    padding: 6px 6px 6px 8px;
    border: 1px solid var(--border);
    border-radius: 6px;
  }

  span,
  label {
    color: var(--text-muted);
    line-height: var(--control-height);
  }
</style>
