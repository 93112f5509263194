<script lang="ts">
  import { untrack } from 'svelte';
  import type { DatasetStatus } from '../../shared/api.ts';
  import { isTokenTask } from '../../shared/dataset.ts';
  import {
    ARCHITECTURE_NAMES,
    ARCHITECTURE_TITLES,
    areNumbers,
    isLikelyScale,
    MAX_SEEDS,
    RECIPES,
  } from '../../shared/scorers.ts';
  import Notice from '../components/Notice.svelte';
  import { getOutbox } from '../lib/outbox.svelte.ts';
  import { Task } from '../lib/task.svelte.ts';
  import { scorersApi } from './api.ts';
  import EncoderChoice from './EncoderChoice.svelte';

  const { status, onclose }: { status: DatasetStatus; onclose?: () => void } = $props();

  const COMMITTEES = [
    { name: 'default', title: 'Quick', detail: 'The fast architectures, with two seeds each.' },
    {
      name: 'thorough',
      title: 'Thorough',
      detail: 'Every architecture, with five seeds. Takes many times as long.',
    },
    { name: 'custom', title: 'Custom', detail: 'Any architectures, with any number of seeds.' },
  ] as const;

  const { summary, scorers } = untrack(() => status);
  const earlier = scorers.trained?.settings;
  const offered = ARCHITECTURE_NAMES.filter((name) => name !== 'kernel' || !isTokenTask(summary.task));
  const outbox = getOutbox();
  const starting = new Task();
  let committee = $state<(typeof COMMITTEES)[number]['name']>('default');
  let architectures = $state([...(earlier ?? RECIPES.default).architectures]);
  let seeds = $state((earlier ?? RECIPES.default).seeds);
  let isScale = $state(earlier?.isScale ?? isLikelyScale(summary));
  let encoder = $state(earlier?.encoder);
  let isEncoderReady = $state(true);
  const recipe = $derived(committee === 'custom' ? { architectures, seeds } : RECIPES[committee]);

  function train(event: SubmitEvent) {
    event.preventDefault();
    void starting.run(async () => {
      await outbox.flush();
      await scorersApi.train(status.id, { ...recipe, isScale, encoder });
      onclose?.();
    });
  }
</script>

<form class="stack" onsubmit={train}>
  <div class="options" role="radiogroup" aria-label="Committee">
    {#each COMMITTEES as { name, title, detail } (name)}
      <label>
        <input type="radio" name="committee" value={name} bind:group={committee} />
        <strong>{title}</strong>
        <span class="muted small">{detail}</span>
      </label>
    {/each}
  </div>
  {#if committee === 'custom'}
    <div class="row custom">
      {#each offered as name (name)}
        <label class="row">
          <input type="checkbox" value={name} bind:group={architectures} />{ARCHITECTURE_TITLES[name]}
        </label>
      {/each}
      <label class="row">
        Seeds <input type="number" required min="1" max={MAX_SEEDS} bind:value={seeds} />
      </label>
    </div>
  {/if}
  {#if areNumbers(summary.labels)}
    <label class="row">
      <input type="checkbox" bind:checked={isScale} /> The labels are scores on a scale
    </label>
  {/if}
  <EncoderChoice bind:name={encoder} bind:isReady={isEncoderReady} />
  <Notice problem={starting.problem} />
  <div class="row actions">
    {#if onclose}<button class="button" type="button" onclick={onclose}>Not now</button>{/if}
    <button
      class="button primary"
      disabled={starting.isBusy || !isEncoderReady || recipe.architectures.length === 0}
    >
      {earlier ? 'Retrain on the current labels' : 'Train scorers'}
    </button>
  </div>
</form>

<style>
  form {
    gap: 10px;
  }

  .custom {
    column-gap: 20px;
  }

  .actions {
    justify-content: end;
  }
</style>
