<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { DatasetStatus } from '../../shared/api.ts';
  import { paths } from '../lib/router.svelte.ts';
  import Loading from './Loading.svelte';
  import Page from './Page.svelte';

  interface Props {
    dataset: number;
    watched: { status?: DatasetStatus; problem?: string };
    title: string;
    heading?: string;
    detail: string;
    children: Snippet<[DatasetStatus]>;
  }

  /** A page that is reached from a dataset's overview, and has no tab. */
  const { dataset, watched, title, heading = title, detail, children }: Props = $props();
</script>

<Page {title} parent={{ title: watched.status?.name ?? 'Dataset', path: paths.dataset(dataset) }}>
  <div>
    <h1>{heading}</h1>
    <p class="muted">{detail}</p>
  </div>
  <Loading value={watched.status} problem={watched.problem} />
  {#if watched.status}{@render children(watched.status)}{/if}
</Page>
