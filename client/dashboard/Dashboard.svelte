<script lang="ts">
  import type { DatasetStatus } from '../../shared/api.ts';
  import type { Dashboard } from '../../shared/schemas/dashboard.ts';
  import { grouped } from '../../shared/wording.ts';
  import Figures from '../components/Figures.svelte';
  import LabelMatrix from '../components/LabelMatrix.svelte';
  import Loading from '../components/Loading.svelte';
  import RoundHistory from '../dataset/RoundHistory.svelte';
  import { keepFetched } from '../lib/fetched.svelte.ts';
  import { paths } from '../lib/router.svelte.ts';
  import ErrorCharts from './ErrorCharts.svelte';
  import LabelShift from './LabelShift.svelte';
  import Reviewers from './Reviewers.svelte';

  const { status }: { status: DatasetStatus } = $props();

  const fetched = keepFetched<Dashboard>(
    () => status,
    () => 'dashboard',
  );
</script>

<Loading value={fetched.value} doing="Counting" problem={fetched.problem} />
{#if fetched.value}
  {const { curve, changes, reviewers } = $derived(fetched.value)}
  {const { checks, errorsFound } = $derived(curve[curve.length - 1])}
  <section class="panel">
    <h2>Errors found in all rounds</h2>
    <Figures
      figures={[
        ['Checks', grouped(checks)],
        ['Errors found', grouped(errorsFound)],
        ['Errors per check', checks > 0 ? (errorsFound / checks).toFixed(2) : '–'],
        ['Items reviewed', grouped(status.reviewed)],
        ['Not reviewed', grouped(status.summary.items - status.reviewed)],
      ]}
    />
    {#if checks > 0}
      <ErrorCharts {curve} />
    {:else}
      <p class="muted">
        The plots begin with the first check of a round. Rounds are launched from the
        <a href={paths.dataset(status.id)}>overview</a>.
      </p>
    {/if}
  </section>
  <section class="panel">
    <h2>What changed into what</h2>
    {#if changes.total > 0}
      <LabelMatrix pairs={changes} rows="the label before" columns="the decision" />
    {:else}
      <p class="muted">No decision has changed a label yet.</p>
    {/if}
  </section>
  <div class="tiles">
    <LabelShift counts={status.fit?.labelCounts} />
    <div class="stack">
      <Reviewers {reviewers} />
      {#if status.rounds.length > 0}<RoundHistory rounds={status.rounds} />{/if}
    </div>
  </div>
{/if}

<style>
  .tiles {
    --tile: 440px;
    align-items: start;
  }
</style>
