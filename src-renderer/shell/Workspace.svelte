<script lang="ts">
  import type { DesignInfo } from '../../src-main/workbench/shared-state';
  import Sidebar from '../sidebar/Sidebar.svelte';
  import SolvePanel from '../solve/SolvePanel.svelte';
  import { views } from '../state/views.svelte';
  import Split from '../widgets/Split.svelte';
  import StatusBar from './StatusBar.svelte';
  import Tabs from './Tabs.svelte';

  const { design }: { design: DesignInfo } = $props();
</script>

{#snippet sidebar()}<Sidebar {design} />{/snippet}
{#snippet solvePanel()}{#if !design.isUnread}<SolvePanel {design} />{/if}{/snippet}
{#snippet secondTabs()}<Tabs group="second" {design} isShown />{/snippet}
{#snippet bottomTabs()}<Tabs group="bottom" {design} isShown={views.isPanelShown('bottom')} />{/snippet}

<main>
  <Split
    id="right"
    label="Width of the solve panel"
    at="right"
    size="clamp(300px, 19vw, 360px)"
    side={solvePanel}
    isSideShown={views.isPanelShown('right')}
  >
    <Split
      id="bottom"
      label="Height of the bottom panel"
      at="bottom"
      size="40%"
      side={bottomTabs}
      isSideShown={views.isPanelShown('bottom')}
    >
      <Split
        id="left"
        label="Width of the design panel"
        at="left"
        size="clamp(200px, 14vw, 260px)"
        side={sidebar}
        isSideShown={views.isPanelShown('left')}
      >
        <Split
          id="centre"
          label="Width of the second tab group"
          at="right"
          size="50%"
          side={secondTabs}
          isSideShown={views.inGroup('second').length > 0}
        >
          <Tabs group="first" {design} isShown />
        </Split>
      </Split>
    </Split>
  </Split>
</main>
{#if !design.isUnread}<StatusBar {design} />{/if}

<style>
  main {
    display: flex;
    flex: 1;
    min-height: 0;
  }
</style>
