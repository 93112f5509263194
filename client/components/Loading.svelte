<script lang="ts">
  import Notice from './Notice.svelte';

  /** Says that a value is on its way, or why it failed to come. */
  const { value, problem }: { value: unknown; problem: string | undefined } = $props();
</script>

<Notice {problem} />
{#if value === undefined && !problem}<p class="muted" role="status">Loading…</p>{/if}
