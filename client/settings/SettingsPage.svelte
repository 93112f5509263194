<script lang="ts">
  import DatasetFrame from '../components/DatasetFrame.svelte';
  import DeletePanel from './DeletePanel.svelte';
  import GuidelinesForm from './GuidelinesForm.svelte';
  import LabelsPanel from './LabelsPanel.svelte';

  const { dataset }: { dataset: number } = $props();
</script>

<DatasetFrame {dataset} tab="settings">
  {#snippet children(status)}
    <div class="columns">
      <div class="stack">
        <GuidelinesForm {dataset} />
        <LabelsPanel {status} />
      </div>
      <DeletePanel {status} />
    </div>
  {/snippet}
</DatasetFrame>
