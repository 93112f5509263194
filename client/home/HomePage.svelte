<script lang="ts">
  import DropZone from '../components/DropZone.svelte';
  import Loading from '../components/Loading.svelte';
  import Page from '../components/Page.svelte';
  import type { ImportDraft } from '../import/draft.svelte.ts';
  import { api } from '../lib/api.ts';
  import { loaded } from '../lib/loaded.svelte.ts';
  import { paths, router } from '../lib/router.svelte.ts';
  import DatasetList from './DatasetList.svelte';
  import Welcome from './Welcome.svelte';

  const { draft }: { draft: ImportDraft } = $props();

  const loading = loaded(api.datasets);
  const datasets = $derived(loading.value);

  function startImport(files: File[]) {
    draft.clear();
    draft.add(files);
    router.go(paths.import);
  }
</script>

<Page title="Datasets">
  <Loading value={datasets} problem={loading.problem} />
  {#if datasets?.length === 0}
    <Welcome onfiles={startImport} />
  {:else if datasets}
    <h1>Datasets</h1>
    <DatasetList {datasets} />
    <DropZone onfiles={startImport} />
  {/if}
</Page>
