<script lang="ts">
  import type { DatasetStatus } from '../../shared/api.ts';
  import type { ExportOptions } from '../../shared/requests.ts';
  import { DEFAULT_STRATEGY, STRATEGY_DESCRIPTIONS } from '../../shared/strategies.ts';
  import { counted, grouped, openConflicts } from '../../shared/wording.ts';
  import Notice from '../components/Notice.svelte';
  import { api } from '../lib/api.ts';
  import { saveResponse } from '../lib/download.ts';
  import { getOutbox } from '../lib/outbox.svelte.ts';
  import { paths } from '../lib/router.svelte.ts';
  import { Task } from '../lib/task.svelte.ts';
  import Downloads from './Downloads.svelte';

  const { status }: { status: DatasetStatus } = $props();

  const outbox = getOutbox();
  const exporting = new Task();
  const unlabelled = $derived(status.fit?.unlabelled ?? 0);
  let allGrades = $state(false);
  let dropsDoubtful = $state(false);
  let maxDoubt = $state(20);

  const otherLabels = $derived.by(() => {
    const { consensus } = STRATEGY_DESCRIPTIONS[status.fit?.strategy ?? DEFAULT_STRATEGY];
    const { givenLabels, items, annotators } = status.summary;
    if (givenLabels === 0) return `get ${consensus}`;
    if (status.acceptances.length > 0) return 'keep their given label or accepted suggestion';
    if (givenLabels < items && status.fit?.grading.length) return 'keep their given label or automatic grade';
    const areAllGiven = givenLabels === items || annotators === 1;
    return areAllGiven ? 'keep their given label' : `keep their given label, or else get ${consensus}`;
  });

  const download = (options: ExportOptions) =>
    exporting.run(async () => {
      await outbox.flush();
      await saveResponse(
        await api.export(status.id, {
          ...options,
          allGrades,
          maxDoubt: dropsDoubtful ? maxDoubt / 100 : undefined,
        }),
      );
    });
</script>

<section class="panel">
  <div>
    <h2>Cleaned dataset</h2>
    <p class="muted small">
      {#if status.reviewed === 0}Nothing is reviewed yet, so all items {otherLabels}.{:else}
        {counted(status.reviewed, 'item')} reviewed, {grouped(status.corrected)} corrected.
        {#if status.reviewed < status.summary.items}The others {otherLabels}.{/if}{/if}
    </p>
  </div>
  {#if status.conflicts > 0}
    <p class="small">
      {openConflicts(status.conflicts)} <a href={paths.dataset(status.id, 'conflicts')}>Settle them</a>
    </p>
  {/if}
  {#if unlabelled > 0}
    <div class="small">
      <p>
        {counted(unlabelled, 'item')} still awaiting review will have {allGrades
          ? 'the scorers’ suggestion'
          : 'no label'}.
      </p>
      {#if status.scorers.trained}
        <label class="row muted">
          <input type="checkbox" bind:checked={allGrades} /> Fill in the suggestions anyway
        </label>
      {/if}
    </div>
  {/if}
  {#if status.fit?.hasEvidence}
    <div class="row small muted">
      <label class="row">
        <input type="checkbox" bind:checked={dropsDoubtful} /> Leave out doubtful items
      </label>
      {#if dropsDoubtful}
        <label class="row">
          over <input type="number" min="0" max="100" bind:value={maxDoubt} /> % likely to be wrong
        </label>
      {/if}
    </div>
  {/if}
  <Downloads {status} isBusy={exporting.isBusy} ondownload={download} />
  {#if exporting.isBusy}<p class="muted small" role="status">Preparing the file…</p>{/if}
  <Notice problem={exporting.problem} />
</section>
