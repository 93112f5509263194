<script lang="ts">
  import Loading from '../components/Loading.svelte';
  import Page from '../components/Page.svelte';
  import { loaded } from '../lib/loaded.svelte.ts';
  import { peopleApi } from '../people/api.ts';
  import DatasetList from './DatasetList.svelte';

  const loading = loaded(peopleApi.datasets);
  const datasets = $derived(loading.value);
</script>

<svelte:window onfocus={loading.load} />

<Page title="Datasets">
  <h1>Your datasets</h1>
  <Loading value={datasets} problem={loading.problem} />
  {#if datasets?.length === 0}
    <section class="panel">
      <h2>Nothing to review yet</h2>
      <p class="muted">Datasets appear here once an admin has given you access to them.</p>
    </section>
  {:else if datasets}
    <DatasetList {datasets} />
  {/if}
</Page>
