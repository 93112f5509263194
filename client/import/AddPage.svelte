<script lang="ts">
  import { untrack } from 'svelte';
  import DatasetSubpage from '../components/DatasetSubpage.svelte';
  import { watchStatus } from '../lib/status.svelte.ts';
  import { ImportDraft } from './draft.svelte.ts';
  import DraftFiles from './DraftFiles.svelte';

  const { dataset }: { dataset: number } = $props();

  const watched = watchStatus(() => dataset);
  const draft = new ImportDraft(untrack(() => dataset));
</script>

<DatasetSubpage
  {dataset}
  {watched}
  title="Add files"
  heading="Add votes or items"
  detail="They join the files that the dataset has. Every decision stays."
>
  <DraftFiles {draft} />
</DatasetSubpage>
