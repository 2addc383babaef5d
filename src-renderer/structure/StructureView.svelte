<script lang="ts">
  import Boxes from '@lucide/svelte/icons/boxes';
  import LoaderCircle from '@lucide/svelte/icons/loader-circle';
  import { api } from '../state/api';
  import { isEnabled, registerCommands, viewCommands } from '../state/commands.svelte';
  import { Request } from '../state/request.svelte';
  import { shared } from '../state/shared.svelte';
  import type { ViewProps } from '../state/views.svelte';
  import { showContextMenu } from '../widgets/ContextMenu.svelte';
  import EmptyState from '../widgets/EmptyState.svelte';
  import { selectionMenu } from '../widgets/menu';
  import Segmented from '../widgets/Segmented.svelte';
  import Split from '../widgets/Split.svelte';
  import Toolbar from '../widgets/Toolbar.svelte';
  import { counted } from '../widgets/words';
  import BlockDiagram from './BlockDiagram.svelte';
  import GroupList from './GroupList.svelte';
  import { accept, forget, isAccepted, merge, rename, reverse, selectedAmong, split } from './groups';
  import StateDiagram from './StateDiagram.svelte';

  const { design, isVisible }: ViewProps = $props();

  const MODES = [
    { value: 'blocks', title: 'Blocks' },
    { value: 'states', title: 'States' },
  ] as const;

  let mode = $state<(typeof MODES)[number]['value']>('blocks');
  let showsControl = $state(true);

  const found = new Request((options) => {
    const { revision } = design;
    return isVisible && shared.annotations
      ? api.structure.find(undefined, options).then((structure) => ({ ...structure, revision }))
      : undefined;
  });
  const structure = $derived(found.value?.revision === design.revision ? found.value : undefined);
  const groups = $derived(structure?.groups ?? []);
  const drawn = $derived({
    groups,
    edges: (structure?.edges ?? []).filter(({ role }) => showsControl || role === 'data'),
  });
  const selected = $derived(selectedAmong(groups));
  const recognised = $derived(groups.filter((group) => group.checkedBy && !isAccepted(group)));

  const isOne = (): boolean => selected.length === 1;
  const isWide = (): boolean => isOne() && selected[0].nets.length > 1;

  const actions = viewCommands('structure', 'Structure', [
    {
      id: 'accept',
      button: 'Accept',
      title: 'Accept the group',
      shortcut: 'A',
      isEnabled: () => !selected.every(isAccepted),
      run: () => accept(selected),
    },
    {
      id: 'rename',
      button: 'Rename',
      title: 'Rename the group…',
      shortcut: 'F2',
      isEnabled: isOne,
      run: () => rename(selected[0]),
    },
    {
      id: 'split',
      button: 'Split',
      title: 'Split the group…',
      shortcut: 'S',
      isEnabled: isWide,
      run: () => split(selected[0]),
    },
    {
      id: 'merge',
      button: 'Merge',
      title: 'Merge the groups…',
      shortcut: 'M',
      isEnabled: () => selected.length > 1,
      run: () => merge(selected),
    },
    {
      id: 'reverse',

      title: 'Reverse the order of its bits',
      isEnabled: isWide,
      run: () => reverse(selected[0]),
    },
    {
      id: 'forget',
      button: 'Forget',
      title: 'Forget my name and grouping',
      isEnabled: () => isOne() && isAccepted(selected[0]),
      run: () => forget(selected[0]),
    },
  ]);

  $effect(() => {
    const others = [
      ...MODES.map(({ value, title }, place) => ({
        id: value,
        title,
        shortcut: String(place + 1),
        run: () => (mode = value),
      })),
      {
        id: 'acceptAll',
        title: 'Accept all recognised groups',
        isEnabled: () => recognised.length > 0,
        run: () => accept(recognised),
      },
      { id: 'control', title: 'Show or hide control arrows', shortcut: 'C', run: () => (showsControl = !showsControl) },
    ];
    return registerCommands([...actions, ...viewCommands('structure', 'Structure', others)]);
  });

  const onmenu = (event: MouseEvent): void =>
    showContextMenu(event, [...actions.filter(isEnabled), 'separator', ...selectionMenu()]);
</script>

<Toolbar label="Structure">
  <Segmented label="Show" options={MODES} bind:value={mode} />
  <hr />
  {#if structure}
    <span class="muted truncate">
      {counted(groups.flatMap(({ flops }) => flops).length, 'bit')} in {counted(groups.length, 'group')}
    </span>
    {#if found.isBusy}<LoaderCircle class="spin muted" aria-label="Grouping again" />{/if}
  {/if}
  <span class="spacer"></span>
  {#if mode === 'blocks'}
    <button
      class="button quiet"
      aria-pressed={showsControl}
      title="Dashed arrows: what decides when a group loads or clears (C)"
      onclick={() => (showsControl = !showsControl)}
    >
      Control
    </button>
  {/if}
  <button
    class="button quiet"
    disabled={recognised.length === 0}
    title="Accept every counter, shift register, LFSR and sticky flag"
    onclick={() => accept(recognised)}
  >
    Accept recognised
  </button>
</Toolbar>

{#if found.failure}
  <EmptyState kind="failed" title="The registers could not be found" detail={found.failure.message} />
{:else if !structure}
  <EmptyState kind="busy" title="Grouping flops into registers" />
{:else if groups.length === 0}
  <EmptyState
    icon={Boxes}
    title="No registers"
    detail="This design has no flops or latches. The schematic shows its logic."
  />
{:else}
  <Split id="groups" label="Groups" at="right" size="250px">
    {#snippet side()}<GroupList {groups} {selected} {actions} {onmenu} />{/snippet}
    {#if mode === 'blocks'}
      <BlockDiagram structure={drawn} ports={design.ports} {selected} {onmenu} />
    {:else if selected.length === 1}
      <StateDiagram group={selected[0]} />
    {:else}
      <EmptyState
        icon={Boxes}
        title="Select one group"
        detail="A small group has a diagram of the states that it can reach."
      />
    {/if}
  </Split>
{/if}
