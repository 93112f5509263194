<script lang="ts">
  import type { DatasetStatus } from '../../shared/api.ts';
  import type { DisputeList, Verdict } from '../../shared/schemas/review.ts';
  import { counted, grouped } from '../../shared/wording.ts';
  import Loading from '../components/Loading.svelte';
  import NoteList from '../components/NoteList.svelte';
  import { ruling, undoing } from '../lib/actions.ts';
  import { once } from '../lib/clicks.ts';
  import { loaded, type Loaded } from '../lib/loaded.svelte.ts';
  import { getOutbox } from '../lib/outbox.svelte.ts';
  import { paths } from '../lib/router.svelte.ts';
  import { Task } from '../lib/task.svelte.ts';
  import { reviewApi } from './api.ts';
  import InContext from './InContext.svelte';
  import LabelSearch from './LabelSearch.svelte';

  type Dispute = DisputeList['disputes'][number];

  const { status }: { status: DatasetStatus } = $props();

  const outbox = getOutbox();
  const closing = new Task();
  let latest = $state.raw<Verdict>();
  /** The item whose other labels are being searched. */
  let searching = $state<number>();
  let field = $state<HTMLInputElement>();
  let heading = $state<HTMLElement>();

  /** New disputes go to the end, so that no button moves from under the pointer. */
  function inPlace(next: DisputeList): DisputeList {
    const places = new Map(list?.disputes.map(({ item }, at) => [item, at]));
    const placeOf = ({ item }: Dispute) => places.get(item) ?? places.size;
    return { ...next, disputes: next.disputes.toSorted((a, b) => placeOf(a) - placeOf(b)) };
  }

  const loading: Loaded<DisputeList> = loaded(async () => inPlace(await reviewApi.disputes(status.id)));
  const list = $derived(loading.value);

  $effect(() => field?.focus());

  function settle(dispute: Dispute, label: string) {
    const action = ruling(dispute, label, dispute.label);
    latest = outbox.add({ dataset: status.id, ...action }).verdict;
    searching = undefined;
    heading?.focus({ preventScroll: true });
  }

  function undo(verdict: Verdict) {
    outbox.add({ dataset: status.id, ...undoing(verdict) });
    latest = undefined;
  }
</script>

<Loading value={list} problem={loading.problem ?? closing.problem} />
<section class="panel">
  <div class="row spread">
    <div>
      <h2 tabindex="-1" bind:this={heading}>
        {list?.total ? `${counted(list.total, 'item')} to settle` : 'Conflicts and flags'}
      </h2>
      <p class="muted small">
        Where reviewers differ, both answers are kept. The first stands until you choose.
      </p>
    </div>
    <p class="row small" role="status">
      {#if latest}
        {const verdict = $derived(latest)}
        <span class="muted">Settled as <bdi>{verdict.label}</bdi>.</span>
        <button class="button" onclick={() => undo(verdict)}>Undo</button>
      {/if}
    </p>
  </div>
  <ul>
    {#each list?.disputes ?? [] as dispute (dispute.item)}
      <li>
        <a class="muted small one-line" href={paths.item(status.id, dispute.item)}>
          Item <bdi>{dispute.id}</bdi>
        </a>
        {#if dispute.text}<p class="text" dir="auto"><InContext item={dispute} /></p>{/if}
        <NoteList notes={dispute.notes} />
        <div class="row">
          {#each Map.groupBy(dispute.answers, ({ label }) => label) as [label, answers] (label)}
            <button class="button answer" onclick={once(() => settle(dispute, label))}>
              <strong class="one-line"><bdi>{label}</bdi></strong>
              <bdi class="muted small one-line">
                {answers.map(({ reviewer }) => reviewer ?? 'command line').join(', ')}
              </bdi>
              {#if label === dispute.label}<span class="chip gold">stands</span>{/if}
            </button>
          {:else}
            {#if dispute.label !== null}
              {const label = $derived(dispute.label)}
              <button class="button answer" onclick={once(() => settle(dispute, label))}>
                <strong class="one-line"><bdi>{label}</bdi></strong>
                <span class="muted small">not reviewed</span>
                <span class="chip gold">stands</span>
              </button>
            {/if}
          {/each}
          {#if searching === dispute.item}
            <LabelSearch
              bind:field
              labels={list?.labels ?? []}
              favoured={[]}
              onchoose={(label) => settle(dispute, label)}
            />
          {:else}
            <button class="button quiet" onclick={() => (searching = dispute.item)}>
              {dispute.label === null ? 'Label it…' : 'Another label…'}
            </button>
          {/if}
          {#if dispute.notes.some(({ isFlag }) => isFlag)}
            <button
              class="button close"
              onclick={() => closing.run(() => reviewApi.settleFlags(status.id, dispute.item))}
            >
              Close the discussion
            </button>
          {/if}
        </div>
      </li>
    {:else}
      {#if list}<li class="muted">
          There are none. Items that reviewers disagree on or flag for discussion appear here.
        </li>{/if}
    {/each}
  </ul>
  {#if list && list.total > list.disputes.length}
    <p class="muted small">These are the first {list.disputes.length} of {grouped(list.total)}.</p>
  {/if}
</section>

<style>
  h2 {
    outline: none;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 7px;
    padding: 14px 0;
    border-top: 1px solid var(--line);

    &:last-child {
      padding-bottom: 0;
    }
  }

  a {
    justify-self: start;
    max-width: 100%;
  }

  .text {
    font-size: 1rem;
    line-height: 1.6;
    overflow-wrap: anywhere;
  }

  .answer {
    max-width: 100%;
  }

  .close {
    margin-inline-start: auto;
  }
</style>
