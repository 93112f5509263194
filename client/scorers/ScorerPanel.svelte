<script lang="ts">
  import type { DatasetStatus } from '../../shared/api.ts';
  import { timeLeft } from '../../shared/scorers.ts';
  import { counted, percent } from '../../shared/wording.ts';
  import Meter from '../components/Meter.svelte';
  import Notice from '../components/Notice.svelte';
  import NoticeList from '../components/NoticeList.svelte';
  import BarList from '../dataset/BarList.svelte';
  import { paths } from '../lib/router.svelte.ts';
  import { Task } from '../lib/task.svelte.ts';
  import { scorersApi } from './api.ts';
  import TrainForm from './TrainForm.svelte';

  /** `isNeeded`: without scorers there is nothing to rank by, so the form is shown unasked. */
  const { status, isNeeded }: { status: DatasetStatus; isNeeded: boolean } = $props();

  const { progress, trained, problem } = $derived(status.scorers);
  const cancelling = new Task();
  let isAsked = $state(false);
  const showsForm = $derived(!progress && (isAsked || isNeeded));
</script>

<section class="panel" aria-label="Scorers">
  <div class="row spread">
    <div class="title">
      <h2>{trained || progress ? 'Scorers' : 'Train scorers'}</h2>
      <p class="muted">
        {#if progress}
          Training: {percent(progress.done)}{#if progress.secondsLeft !== undefined}, {timeLeft(
              progress.secondsLeft,
            )}{/if}. You can leave this page.
        {:else if trained}
          Each one’s {trained.measure} on items that it did not learn from.
          {#if trained.decisionsSince > 0}They have not seen the last {counted(
              trained.decisionsSince,
              'decision',
            )}.{/if}
        {:else if isNeeded}
          One column of labels gives nothing to rank by. Scorers learn from it, then point out the labels that
          do not fit, and grade the items that have none.
        {:else}
          Models that learn from the texts, and give a second opinion on each item.
        {/if}
      </p>
    </div>
    {#if progress}
      <button class="button" onclick={() => cancelling.run(() => scorersApi.cancelTraining(status.id))}>
        Cancel
      </button>
    {:else if !showsForm}
      <div class="row">
        {#if status.fit?.grading.length}<a class="button" href={paths.dataset(status.id, 'report')}>
            Report
          </a>{/if}
        <button class="button" onclick={() => (isAsked = true)}>{trained ? 'Retrain…' : 'Train…'}</button>
      </div>
    {/if}
  </div>
  <Notice problem={cancelling.problem ?? (progress ? undefined : problem)} />
  {#if progress}
    <Meter share={progress.done} gold />
  {:else if showsForm}
    <TrainForm {status} onclose={isNeeded ? undefined : () => (isAsked = false)} />
  {:else if trained}
    <BarList
      bars={trained.members.map(({ name, agreement }) => ({
        name,
        share: Math.max(0, agreement),
        value: agreement.toFixed(2),
      }))}
    />
    <NoticeList notices={trained.notices} />
  {/if}
</section>

<style>
  .title {
    flex: 1 1 300px;
  }
</style>
