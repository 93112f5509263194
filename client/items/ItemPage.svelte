<script lang="ts">
  import { untrack } from 'svelte';
  import type { ItemDetail, VerdictEvent } from '../../shared/schemas/items.ts';
  import { excerptOf } from '../../shared/wording.ts';
  import DatasetFrame from '../components/DatasetFrame.svelte';
  import Loading from '../components/Loading.svelte';
  import { Loaded } from '../lib/loaded.svelte.ts';
  import { chance } from '../lib/wording.ts';
  import InContext from '../review/InContext.svelte';
  import LabelSearch from '../review/LabelSearch.svelte';
  import { itemsApi } from './api.ts';
  import { Edits } from './edits.svelte.ts';
  import History from './History.svelte';
  import LatestEdit from './LatestEdit.svelte';
  import OnChange from './OnChange.svelte';
  import Votes from './Votes.svelte';

  const { dataset, item }: { dataset: number; item: number } = $props();

  const SOURCES = {
    reviewed: 'A reviewer’s decision',
    original: 'The given label',
    model: 'The model’s label',
    none: 'Nobody has labelled it',
  };

  const loading = new Loaded(() => Promise.all([itemsApi.detail(dataset, item), itemsApi.names(dataset)]));
  const edits = new Edits(
    untrack(() => dataset),
    loading.load,
  );

  /** Counts the choices, each of which leaves a new and empty field. */
  let choices = $state(0);
  let heading = $state<HTMLElement>();

  function choose(shown: ItemDetail, label: string) {
    edits.decide(shown, label);
    choices++;
    heading?.focus();
  }

  function undo(shown: ItemDetail, { id, label, labelBefore }: VerdictEvent) {
    edits.undo({ id, item, excerpt: excerptOf(shown), label, earlierLabel: labelBefore });
    heading?.focus();
  }
</script>

<DatasetFrame {dataset} tab="items">
  {#snippet children(status)}
    <OnChange of={status} run={loading.load} />
    <Loading value={loading.value} problem={loading.problem} />
    {#if loading.value}
      {const [shown, { labels }] = $derived(loading.value)}
      {const { label, source, doubt } = $derived(edits.standingOf(shown))}
      <div class="columns">
        <div class="stack">
          <article class="panel">
            <h2>Item <bdi>{shown.id}</bdi></h2>
            {#if shown.text}<p class="text" dir="auto"><InContext item={shown} /></p>{/if}
            {#if shown.fields.length > 0}
              <dl class="small">
                {#each shown.fields as { name, value }, at (at)}
                  <dt class="muted"><bdi>{name}</bdi></dt>
                  <dd><bdi>{value}</bdi></dd>
                {/each}
              </dl>
            {/if}
          </article>
          <section class="panel" aria-label="History">
            <h2>History</h2>
            <History detail={shown} onundo={(event) => undo(shown, event)} />
          </section>
        </div>
        <div class="stack">
          <section class="panel" aria-label="Current label">
            <h2 bind:this={heading} tabindex="-1">Current label</h2>
            <div>
              <p class="label"><bdi>{label ?? 'None'}</bdi></p>
              <p class="muted">{SOURCES[source]}{doubt === null ? '' : ` · ${chance(doubt)} doubt`}</p>
              {#if shown.suggestion && shown.suggestion !== label}
                <p class="muted">
                  The model suggests <span class="chip" dir="auto">{shown.suggestion}</span>
                </p>
              {/if}
            </div>
            {#key choices}
              <LabelSearch
                {labels}
                favoured={shown.votes.map((vote) => vote.label)}
                onchoose={(chosen) => choose(shown, chosen)}
              />
            {/key}
            {#if edits.latest}<LatestEdit {edits} />{/if}
          </section>
          <section class="panel" aria-label="Votes">
            <h2>Votes</h2>
            <Votes votes={shown.votes} current={label} />
          </section>
        </div>
      </div>
    {/if}
  {/snippet}
</DatasetFrame>

<style>
  article,
  .label {
    overflow-wrap: anywhere;
  }

  h2:focus {
    outline: none;
  }

  .text {
    font-size: 1.0625rem;
    line-height: 1.6;
  }

  .label {
    font-size: 1.3125rem;
    font-weight: 620;
  }

  dl {
    display: grid;
    grid-template-columns: fit-content(30%) minmax(0, 1fr);
    gap: 3px 16px;
  }

  dd {
    white-space: pre-wrap;
  }
</style>
