<script lang="ts">
  import { tick } from 'svelte';
  import type { DatasetStatus } from '../../shared/api.ts';
  import type { NamedLabel } from '../../shared/schemas/settings.ts';
  import { counted, quoted } from '../../shared/wording.ts';
  import Loading from '../components/Loading.svelte';
  import Notice from '../components/Notice.svelte';
  import ShowMore from '../components/ShowMore.svelte';
  import { keepFetched } from '../lib/fetched.svelte.ts';
  import { Task } from '../lib/task.svelte.ts';
  import { renameLabel, restoreLabel } from './api.ts';
  import RenameForm from './RenameForm.svelte';

  const { status }: { status: DatasetStatus } = $props();

  const CHANGES = { renamed: 'Renamed from', merged: 'Merged in:', alias: 'Once called' };
  const fetched = keepFetched<NamedLabel[]>(
    () => status,
    () => 'labels',
  );
  const changing = new Task();
  let search = $state('');
  let shown = $state(20);
  let edited = $state<string>();
  let outcome = $state('');
  let panel: HTMLElement;

  const names = $derived(fetched.value?.map(({ name }) => name) ?? []);
  const counts = $derived(new Map(status.fit?.labelCounts.map(({ label, count }) => [label, count])));
  const isWanted = (name: string) => name.toLowerCase().includes(search.trim().toLowerCase());
  const matching = $derived(
    fetched.value?.filter(
      ({ name, earlierNames }) => isWanted(name) || earlierNames.some(({ label }) => isWanted(label)),
    ) ?? [],
  );

  /** The row that had the focus may be about to go, so the focus moves to what happened. */
  const change = (work: () => Promise<unknown>, done: string) =>
    changing.run(async () => {
      outcome = '';
      await work();
      [edited, outcome] = [undefined, done];
      panel.querySelector<HTMLElement>('.outcome')?.focus({ preventScroll: true });
    });

  const rename = (from: string, to: string) =>
    change(
      () => renameLabel(status.id, { from, to }),
      `${quoted(from)} is now ${names.includes(to) ? 'part of ' : ''}${quoted(to)}.`,
    );

  async function cancel(row: number) {
    [edited, changing.problem] = [undefined, undefined];
    await tick();
    panel.querySelectorAll<HTMLElement>('.edit')[row].focus();
  }
</script>

<section class="panel" aria-label="Labels" bind:this={panel}>
  <div>
    <h2>Labels</h2>
    <p class="muted small">
      Give a label another’s name to merge the two. Files and decisions stay as they are, so both can be
      undone.
      {#if status.summary.task === 'bio'}A span’s B- and I- tags change together.{/if}
      {#if status.audit && !status.audit.isStale}The audit then goes out of date.{/if}
    </p>
    <p class="outcome" role="status" tabindex="-1">{changing.isBusy ? 'Relabelling…' : outcome}</p>
  </div>
  <Loading
    value={fetched.value}
    problem={fetched.problem ?? (edited === undefined ? changing.problem : undefined)}
  />
  {#if names.length > 20}
    <input
      type="search"
      dir="auto"
      placeholder="Find a label"
      aria-label="Find a label"
      bind:value={search}
    />
  {/if}
  {#if fetched.value}
    <ul>
      {#each matching.slice(0, shown) as { name, earlierNames }, row (name)}
        {const count = $derived(counts.get(name))}
        <li>
          {#if name === edited}
            <RenameForm
              label={name}
              others={names.filter((other) => other !== name)}
              onrename={(to: string) => rename(name, to)}
              oncancel={() => cancel(row)}
            />
            <Notice problem={changing.problem} />
          {:else}
            <div class="row">
              <span class="name"><bdi>{name}</bdi></span>
              {#if count !== undefined}<span class="muted small number">{counted(count, 'item')}</span>{/if}
              <button class="button edit" onclick={() => ([edited, changing.problem] = [name, undefined])}>
                Rename or merge <span class="visually-hidden">{name}</span>
              </button>
            </div>
          {/if}
          {#each earlierNames as { label, change: kind } (label)}
            <p class="row muted small">
              {CHANGES[kind]}
              <span class="chip" dir="auto">{label}</span>
              {#if kind !== 'alias'}
                <button
                  class="undo"
                  onclick={() => change(() => restoreLabel(status.id, label), `${quoted(label)} is back.`)}
                >
                  Undo <span class="visually-hidden">for {label}</span>
                </button>
              {/if}
            </p>
          {/each}
        </li>
      {:else}
        <li class="muted">No label has such a name.</li>
      {/each}
    </ul>
    <ShowMore total={matching.length} bind:shown />
  {/if}
</section>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }

  .name {
    flex: 1;
    font-weight: 540;
    overflow-wrap: anywhere;
  }

  .edit {
    height: 28px;
    margin-block: 3px;
    margin-inline-start: 8px;
    font-size: 0.8125rem;
  }

  .undo {
    color: var(--ink);
    text-decoration: underline;
    text-underline-offset: 2px;
  }

  .outcome {
    outline: none;
    overflow-wrap: anywhere;

    &:not(:empty) {
      margin-top: 8px;
    }
  }
</style>
