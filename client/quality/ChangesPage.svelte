<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import type { Change, ChangeKind } from '../../shared/api.ts';
  import { grouped } from '../../shared/wording.ts';
  import DatasetSubpage from '../components/DatasetSubpage.svelte';
  import Loading from '../components/Loading.svelte';
  import { ruling } from '../lib/actions.ts';
  import { once } from '../lib/clicks.ts';
  import { loaded } from '../lib/loaded.svelte.ts';
  import { getOutbox } from '../lib/outbox.svelte.ts';
  import { watchStatus } from '../lib/status.svelte.ts';
  import { chance } from '../lib/wording.ts';
  import InContext from '../review/InContext.svelte';
  import AcceptForm from './AcceptForm.svelte';
  import { qualityApi } from './api.ts';
  import { CHANGE_WORDS } from './change-words.ts';

  const { dataset, kind }: { dataset: number; kind: ChangeKind } = $props();

  const watched = watchStatus(() => dataset);
  const outbox = getOutbox();
  let leastPercent = $state<number | null>(90);
  const leastChance = $derived(
    kind === 'suggested' ? Math.min(100, Math.max(0, leastPercent ?? 0)) / 100 : 0,
  );
  const loading = loaded(async () => {
    const asked = { kind, leastChance };
    return watched.status && { ...(await qualityApi.changes(dataset, asked)), ...asked };
  });
  const list = $derived(loading.value);

  const decide = (change: Change, label: string) =>
    outbox.add({ dataset, ...ruling(change, label, change.from) });
</script>

<DatasetSubpage {dataset} {watched} title={CHANGE_WORDS[kind].title} detail={CHANGE_WORDS[kind].detail}>
  {#snippet children(status)}
    <Loading value={list} problem={loading.problem} />
    {#if list}
      {#if kind === 'suggested'}<AcceptForm {status} shown={list} bind:leastPercent />{/if}
      <section class="panel" aria-label="Items">
        <ul>
          {#each list.changes as change (change.item)}
            <li>
              <p dir="auto">
                {#if change.text}<InContext item={change} />{:else}{change.id}{/if}
              </p>
              <div class="row">
                {#if kind === 'disputed'}
                  <button class="button" onclick={once(() => decide(change, change.from))}>
                    Keep <bdi>{change.from}</bdi>
                  </button>
                  <button class="button" onclick={once(() => decide(change, change.to))}>
                    Change to <bdi>{change.to}</bdi>
                  </button>
                {:else}
                  <span class="chip" dir="auto">{change.from}</span>
                  <ArrowRight size={12} aria-label="to" />
                  <span class="chip gold" dir="auto">{change.to}</span>
                  <span class="number small muted">{chance(change.chance)}</span>
                {/if}
              </div>
            </li>
          {:else}
            <li class="muted">There are none.</li>
          {/each}
        </ul>
        {#if list.total > list.changes.length}
          <p class="muted small">These are {list.changes.length} of {grouped(list.total)}.</p>
        {/if}
      </section>
    {/if}
  {/snippet}
</DatasetSubpage>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 24px;
    padding: 8px 0;

    &:not(:first-child) {
      border-top: 1px solid var(--line);
    }
  }

  li p {
    flex: 1 1 400px;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .number {
    width: 38px;
  }
</style>
