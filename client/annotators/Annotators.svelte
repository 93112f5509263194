<script lang="ts">
  import type { DatasetStatus } from '../../shared/api.ts';
  import type { AnnotatorList } from '../../shared/schemas/annotators.ts';
  import { grouped } from '../../shared/wording.ts';
  import Loading from '../components/Loading.svelte';
  import { keepFetched } from '../lib/fetched.svelte.ts';
  import { queryOf } from '../lib/http.ts';
  import { router } from '../lib/router.svelte.ts';
  import Annotator from './Annotator.svelte';
  import AnnotatorTable from './AnnotatorTable.svelte';
  import { addressWith } from './api.ts';

  const { status }: { status: DatasetStatus } = $props();

  const FILTERS = [
    ['all', 'All'],
    ['guessers', 'Likely guessers'],
    ['copies', 'Near-copies'],
    ['leftOut', 'Left out'],
  ] as const;
  const SORTS = { votes: 'Most votes', best: 'Surely best', worst: 'Surely worst', name: 'By name' };

  const { annotator, search, only, sort, page } = $derived<Partial<Record<string, string>>>(router.query);
  const fetched = keepFetched<AnnotatorList>(
    () => status,
    () => `annotators?${queryOf({ search, only, sort, page })}`,
  );
  const list = $derived(fetched.value);
  const narrow = (changes: Record<string, string | undefined>) =>
    router.go(addressWith(status.id, { ...changes, page: undefined }), { replace: true });
</script>

<Loading value={fetched.value} doing="Comparing the annotators" problem={fetched.problem} />
{#if list}
  <div class="columns">
    <section class="panel" aria-label="Annotators">
      <div class="row">
        {#each FILTERS as [name, title] (name)}
          <a
            class="button"
            href={addressWith(status.id, { only: name === 'all' ? undefined : name, page: undefined })}
            aria-current={name === (only ?? 'all') ? 'true' : undefined}
          >
            {title} <span class="muted small">{grouped(list.counts[name])}</span>
          </a>
        {/each}
      </div>
      <div class="row">
        <input
          type="search"
          dir="auto"
          placeholder="Find an annotator"
          aria-label="Find an annotator"
          bind:value={() => search ?? '', (text) => narrow({ search: text || undefined })}
        />
        <select aria-label="Order" bind:value={() => sort ?? 'votes', (name) => narrow({ sort: name })}>
          {#each Object.entries(SORTS) as [name, title] (name)}<option value={name}>{title}</option>{/each}
        </select>
      </div>
      {#if list.annotators.length > 0}
        <AnnotatorTable dataset={status.id} rows={list.annotators} chosen={annotator} />
      {:else}
        <p class="muted" role="status">There are none{search ? ' with such a name' : ''}.</p>
      {/if}
      {#if list.pages > 1}
        <div class="row spread">
          <span class="muted small" role="status">Page {grouped(list.page)} of {grouped(list.pages)}</span>
          <span class="row">
            {#if list.page > 1}
              <a class="button" href={addressWith(status.id, { page: list.page - 1 })}>Previous</a>
            {/if}
            {#if list.page < list.pages}
              <a class="button" href={addressWith(status.id, { page: list.page + 1 })}>Next</a>
            {/if}
          </span>
        </div>
      {/if}
    </section>
    <div class={['side', { isChosen: annotator }]}>
      {#if annotator}
        {#key annotator}<Annotator {status} name={annotator} />{/key}
      {:else}
        <section class="panel">
          <h2>Choose an annotator</h2>
          <p>You then see which labels they confuse and whom they resemble, and can leave them out.</p>
          <p class="muted">
            <strong>Competence</strong> is agreement with the decisions and the other annotators, beyond chance:
            0% is guessing, and 100% never differs. The band is its 95% interval, which is wide for few votes.
          </p>
          <p class="muted">
            A <strong>likely guesser</strong> is surely worse than the good annotators here, and seems to have under
            a third of their competence.
          </p>
          <p class="muted">
            <strong>Near-copies</strong> make the same mistakes nearly whenever either makes one. Agreeing on right
            answers does not count.
          </p>
        </section>
      {/if}
    </div>
  </div>
{/if}

<style>
  .columns {
    --side: 50%;
  }

  input {
    flex: 1;
  }

  .button[aria-current] {
    border-color: var(--gold);
    background: var(--gold-wash);
    font-weight: 620;
  }

  .side {
    @media (width >= 900px) {
      position: sticky;
      top: 16px;

      > :global(.panel) {
        max-height: calc(100vh - 32px);
        overflow-y: auto;
      }
    }

    @media (width < 900px) {
      &.isChosen {
        order: -1;
      }
    }
  }
</style>
