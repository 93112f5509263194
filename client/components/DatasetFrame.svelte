<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { DatasetStatus } from '../../shared/api.ts';
  import { paths } from '../lib/router.svelte.ts';
  import { watchStatus } from '../lib/status.svelte.ts';
  import { sizeOf } from '../lib/wording.ts';
  import Loading from './Loading.svelte';
  import Page from './Page.svelte';

  const TABS = [
    [undefined, 'Overview'],
    ['items', 'Items'],
    ['dashboard', 'Dashboard'],
    ['annotators', 'Annotators'],
    ['conflicts', 'Conflicts'],
    ['settings', 'Settings'],
  ] as const;

  interface Props {
    dataset: number;
    tab?: (typeof TABS)[number][0];
    /** Given the dataset's status, which is kept up to date. */
    children: Snippet<[DatasetStatus]>;
  }
  const { dataset, tab, children }: Props = $props();

  const watched = watchStatus(() => dataset);
  const { status, problem } = $derived(watched);
  const name = $derived(status?.name ?? 'Dataset');
</script>

<Page
  title={tab ? (TABS.find(([page]) => page === tab)?.[1] ?? '') : name}
  parent={tab && { title: name, path: paths.dataset(dataset) }}
>
  {#if status}
    <div>
      <h1><bdi>{status.name}</bdi></h1>
      <p class="muted">{sizeOf(status.summary)} · <a href={paths.dataset(dataset, 'add')}>Add files</a></p>
      {#if status.note}<p class="muted">{status.note}</p>{/if}
    </div>
    <nav aria-label="Dataset">
      {#each TABS as [page, title] (title)}
        <a href={paths.dataset(dataset, page)} aria-current={page === tab ? 'page' : undefined}>
          {title}
          {#if page === 'conflicts' && status.disputes > 0}<span class="chip gold">
              {status.disputes}
            </span>{/if}
        </a>
      {/each}
    </nav>
  {/if}
  <Loading value={status} {problem} />
  {#if status}{@render children(status)}{/if}
</Page>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0 22px;
    margin-top: -6px;
    border-bottom: 1px solid var(--line);
  }

  nav a {
    margin-bottom: -1px;
    padding: 7px 1px;
    border-bottom: 2px solid transparent;
    color: var(--muted);
    font-weight: 520;
    text-decoration: none;

    &:hover,
    &[aria-current] {
      color: var(--ink);
    }

    &[aria-current] {
      border-color: var(--gold);
    }
  }
</style>
