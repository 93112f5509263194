<script lang="ts">
  import DatasetSubpage from '../components/DatasetSubpage.svelte';
  import Loading from '../components/Loading.svelte';
  import { loaded } from '../lib/loaded.svelte.ts';
  import { paths } from '../lib/router.svelte.ts';
  import { watchStatus } from '../lib/status.svelte.ts';
  import { scorersApi } from '../scorers/api.ts';
  import QuestionCharts from './QuestionCharts.svelte';

  const { dataset }: { dataset: number } = $props();

  const watched = watchStatus(() => dataset);
  const isTrained = $derived(watched.status?.scorers.trained !== undefined);
  const reports = loaded(async () => (isTrained ? scorersApi.report(dataset) : undefined));
</script>

<DatasetSubpage
  {dataset}
  {watched}
  title="Scorer report"
  heading="How far the scorers can be trusted"
  detail="Labelled answers, each graded by models that did not learn from it, and sorted by three kinds of confidence. Coverage is the share that is kept, surest first."
>
  {#if isTrained}
    <Loading value={reports.value} problem={reports.problem} />
    {#if reports.value?.length === 0}<p class="panel muted">
        There is a report for whole texts only, not for tokens.
      </p>{/if}
    {#each reports.value ?? [] as report (report.question)}<QuestionCharts {report} />{/each}
  {:else}
    <p class="panel muted">
      <span>There is no report yet. <a href={paths.dataset(dataset)}>Train scorers</a> first.</span>
    </p>
  {/if}
</DatasetSubpage>
