<script lang="ts">
  import { MAX_BUDGET } from '../../shared/limits.ts';
  import { simulationTable, type Comparison } from '../../shared/simulation.ts';
  import { roundTitle } from '../../shared/strategies.ts';
  import { grouped } from '../../shared/wording.ts';
  import Chart from '../components/Chart.svelte';
  import DatasetSubpage from '../components/DatasetSubpage.svelte';
  import DropZone from '../components/DropZone.svelte';
  import Legend from '../components/Legend.svelte';
  import Notice from '../components/Notice.svelte';
  import NoticeList from '../components/NoticeList.svelte';
  import { api } from '../lib/api.ts';
  import { watchStatus } from '../lib/status.svelte.ts';
  import { Task } from '../lib/task.svelte.ts';
  import { qualityApi } from './api.ts';

  const { dataset }: { dataset: number } = $props();

  const watched = watchStatus(() => dataset);
  const items = $derived(watched.status?.summary.items ?? 0);
  let budget = $derived(Math.ceil(items / 10));
  let accuracy = $state(100);
  let gold = $state.raw<File>();
  let comparison = $state.raw<Comparison>();
  const running = new Task();
  const counts = { format: grouped, leastStep: 1, includes: [0] };

  const run = (file: File) =>
    running.run(async () => {
      gold = file;
      comparison = await qualityApi.simulate(dataset, {
        gold: { name: file.name, ...(await api.upload(file)) },
        budget,
        reviewerAccuracy: accuracy / 100,
      });
    });

  function runAgain(event: SubmitEvent) {
    event.preventDefault();
    if (gold) void run(gold);
  }
</script>

<DatasetSubpage
  {dataset}
  {watched}
  title="Compare strategies"
  detail="If you know the right labels, a simulated reviewer answers each strategy from them, starting from the imported votes. Nothing is stored."
>
  <form class="panel" onsubmit={runAgain}>
    <div class="row settings">
      <label class="row">
        Budget <input type="number" required min="1" max={MAX_BUDGET} bind:value={budget} /> checks
      </label>
      <label class="row">
        The reviewer is right <input type="number" required min="1" max="100" bind:value={accuracy} /> % of the
        time
      </label>
      {#if gold}<button class="button" disabled={running.isBusy}>Run again</button>{/if}
    </div>
    <DropZone
      compact
      title="Drop the gold labels here (item,label)"
      onfiles={(files: File[]) => run(files[0])}
    />
    {#if running.isBusy}<p class="muted" role="status">Simulating…</p>{/if}
    <Notice problem={running.problem} />
  </form>
  {#if comparison}
    {const { runs, notices } = $derived(comparison)}
    <section class="panel">
      <Legend lines={runs.map(({ strategy }, style) => ({ title: roundTitle(strategy), style }))} />
      <Chart
        caption="Errors left against checks"
        summary="Errors left against checks. The tables below have the figures."
        series={runs.map(({ steps }, style) => ({
          style,
          points: steps.map(({ checks, errorsLeft }) => [checks, errorsLeft]),
        }))}
        x={counts}
        y={counts}
        height={300}
      />
      <NoticeList {notices} />
    </section>
    <div class="tiles">
      {#each runs as { strategy, steps } (strategy)}
        {const [headings, ...rows] = $derived(simulationTable(steps))}
        <section class="panel" aria-label={roundTitle(strategy)}>
          <h2>{roundTitle(strategy)}</h2>
          <table class="ruled small">
            <thead>
              <tr>
                {#each headings as heading (heading)}<th class="number">{heading}</th>{/each}
              </tr>
            </thead>
            <tbody>
              {#each rows as cells (cells[0])}
                <tr>
                  {#each cells as cell, column (column)}<td class="number">{cell}</td>{/each}
                </tr>
              {/each}
            </tbody>
          </table>
        </section>
      {/each}
    </div>
  {/if}
</DatasetSubpage>

<style>
  .settings {
    column-gap: 28px;
  }

  .tiles {
    --tile: 500px;
  }
</style>
