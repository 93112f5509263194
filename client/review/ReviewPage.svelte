<script lang="ts">
  import { untrack } from 'svelte';
  import Loading from '../components/Loading.svelte';
  import Page from '../components/Page.svelte';
  import { live } from '../lib/live.svelte.ts';
  import { getOutbox } from '../lib/outbox.svelte.ts';
  import { paths } from '../lib/router.svelte.ts';
  import { session } from '../lib/session.svelte.ts';
  import Desk from './Desk.svelte';
  import { Review } from './review.svelte.ts';

  const { dataset }: { dataset: number } = $props();

  const review = new Review(
    untrack(() => dataset),
    getOutbox(),
  );
  const { queue } = $derived(review);

  $effect(() => live.show(review.card?.item ?? null));
  $effect(() =>
    live.watch(
      { dataset, view: 'queue' },
      { queue: (latest) => review.receive(latest), problem: (message) => (review.problem = message) },
    ),
  );
</script>

<Page
  title="Review"
  parent={queue && {
    title: queue.datasetName,
    path: session.isAdmin ? paths.dataset(dataset) : paths.home,
  }}
  showsSaved
>
  <h1 class="visually-hidden">Review</h1>
  <Loading value={queue} problem={review.problem} />
  {#if queue}<Desk {review} {queue} {dataset} />{/if}
  <p class="visually-hidden" aria-live="polite">
    {review.outcome}
    {#if review.card}Next: {review.card.text || review.card.id}{review.card.current
        ? `, labelled ${review.card.current}`
        : ''}.{/if}
  </p>
</Page>
