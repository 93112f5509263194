<script lang="ts">
  import type { DatasetStatus } from '../../shared/api.ts';
  import { counted, percent } from '../../shared/wording.ts';
  import Notice from '../components/Notice.svelte';
  import { Task } from '../lib/task.svelte.ts';
  import { qualityApi } from './api.ts';

  interface Props {
    status: DatasetStatus;
    /** The list on screen, which is what gets accepted. */
    shown: { total: number; leastChance: number };
    leastPercent: number | null;
  }
  let { status, shown, leastPercent = $bindable() }: Props = $props();

  const ENOUGH_DECISIONS = 50;
  const saving = new Task();
  const accept = () =>
    saving.run(() => qualityApi.accept(status.id, { leastChance: shown.leastChance, expected: shown.total }));
</script>

<section class="panel">
  <div class="row spread">
    <label class="row">
      At least <input type="number" min="0" max="100" bind:value={leastPercent} /> % likely
    </label>
    <button class="button primary" disabled={saving.isBusy || shown.total === 0} onclick={accept}>
      Accept {counted(shown.total, 'suggestion')}
    </button>
  </div>
  {#if status.reviewed < ENOUGH_DECISIONS}
    <p class="muted">
      These chances rest on {counted(status.reviewed, 'decision')}, and can be far too high where annotators
      err together. A round of {ENOUGH_DECISIONS} checks helps to correct them.
    </p>
  {/if}
  {#each status.acceptances as { id, count, leastChance, madeAt } (id)}
    <div class="row spread">
      <span class="muted">
        {counted(count, 'suggestion')} from {percent(leastChance)} up, accepted on {new Date(
          madeAt,
        ).toLocaleString()}
      </span>
      <button
        class="button"
        disabled={saving.isBusy}
        onclick={() => saving.run(() => qualityApi.undoAcceptance(status.id, id))}
      >
        Undo
      </button>
    </div>
  {/each}
  <Notice problem={saving.problem} />
</section>
