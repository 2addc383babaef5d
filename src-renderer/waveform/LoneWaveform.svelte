<!-- The whole window, for a VCD that is opened with no design. -->
<script lang="ts">
  const loading = import('./WaveformView.svelte');
</script>

<main data-view="waveform" tabindex="-1">
  {#await loading then { default: WaveformView }}
    <WaveformView isVisible />
  {/await}
</main>

<style>
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    outline: none;
  }
</style>
