<script lang="ts">
  import type { DatasetStatus } from '../../shared/api.ts';
  import type { AnnotatorDetail } from '../../shared/schemas/annotators.ts';
  import { counted, grouped, percent } from '../../shared/wording.ts';
  import Figures from '../components/Figures.svelte';
  import LabelMatrix from '../components/LabelMatrix.svelte';
  import Loading from '../components/Loading.svelte';
  import Notice from '../components/Notice.svelte';
  import { keepFetched } from '../lib/fetched.svelte.ts';
  import { queryOf } from '../lib/http.ts';
  import { Task } from '../lib/task.svelte.ts';
  import { addressWith, setLeftOut } from './api.ts';
  import Flags from './Flags.svelte';
  import { rangeOf, signedPercent } from './words.ts';

  const { status, name }: { status: DatasetStatus; name: string } = $props();

  const fetched = keepFetched<AnnotatorDetail>(
    () => status,
    () => `annotator?${queryOf({ name })}`,
  );
  const annotator = $derived(fetched.value);
  const isLeftOut = $derived(status.summary.leftOut?.includes(name) ?? false);
  const switching = new Task();

  function flip(event: Event) {
    // The switch shows what the server has, and moves when the status does.
    event.preventDefault();
    void switching.run(() => setLeftOut(status.id, { annotators: [name], isLeftOut: !isLeftOut }));
  }
</script>

<section class="panel" aria-label="Chosen annotator">
  <div class="row">
    <h2 tabindex="-1" {@attach (heading: HTMLElement) => heading.focus()}><bdi>{name}</bdi></h2>
    {#if annotator}<Flags row={annotator} />{/if}
  </div>
  <Loading value={fetched.value} problem={fetched.problem} />
  {#if annotator}
    {const { votes, competence, confusion, copies } = $derived(annotator)}
    <Figures
      figures={[
        ['Votes', grouped(votes)],
        ['Competence', competence ? signedPercent(competence.estimate) : '–'],
        ['95% interval', competence ? rangeOf(competence) : '–'],
      ]}
    />
    <div class="switch">
      {#if annotator.isGiven}
        <p class="muted">These are the given labels, which cannot be left out.</p>
      {:else if !isLeftOut && status.summary.annotators === 1}
        <p class="muted">This is the last annotator, who cannot be left out.</p>
      {:else}
        <label class="row">
          <input type="checkbox" role="switch" checked={isLeftOut} onclick={flip} />
          Leave out
          <span class="muted small" role="status">{switching.isBusy ? 'Recounting…' : ''}</span>
        </label>
        <p class="muted small">
          Their votes then count nowhere, until you switch back.
          {#if status.audit && !status.audit.isStale}Either way, the audit goes out of date.{/if}
        </p>
      {/if}
    </div>
    <Notice problem={switching.problem} />
    {#each copies as copy (copy.name)}
      <p>
        Very like <a href={addressWith(status.id, { annotator: copy.name })}>
          <bdi>{copy.name}</bdi>
        </a>{copy.isLeftOut ? ' (left out)' : ''}: they agree on {percent(copy.agreement)} of {counted(
          copy.sharedItems,
          'shared item',
        )}. Either is wrong on {grouped(copy.mistakes)}, and on {grouped(copy.sharedMistakes)} of those both give
        the same wrong label.
      </p>
    {/each}
    <div>
      <h3>Against the current labels</h3>
      <p class="muted small">
        {grouped(confusion.differing)} of {counted(confusion.total, 'vote')}
        {confusion.differing === 1 ? 'differs' : 'differ'}.
      </p>
    </div>
    {#if confusion.total > 0}<LabelMatrix
        pairs={confusion}
        rows="the current label"
        columns="their vote"
      />{/if}
  {/if}
</section>

<style>
  h2 {
    min-width: 0;
    outline: none;
    font-size: 1.125rem;
    scroll-margin-top: 40px;
  }

  h2,
  p {
    overflow-wrap: anywhere;
  }

  h3 {
    font-size: inherit;
    font-weight: 600;
  }

  .switch {
    padding: 10px 12px;
    border-radius: var(--radius-small);
    background: var(--page);
  }

  label {
    font-weight: 560;
    cursor: pointer;
  }

  input {
    width: 32px;
    height: 18px;
    border-radius: 9px;
    appearance: none;
    background: radial-gradient(circle, var(--surface) 6px, transparent 7px) left / 18px no-repeat var(--bar);
    cursor: pointer;

    &:checked {
      background-color: var(--gold-ink);
      background-position: right;
    }

    @media (forced-colors: active) {
      appearance: auto;
    }
  }
</style>
