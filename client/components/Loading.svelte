<script lang="ts">
  import Notice from './Notice.svelte';

  /** Says that a value is on its way, or why it failed to come. */
  const {
    value,
    problem,
    doing = 'Loading',
  }: { value: unknown; problem: string | undefined; doing?: string } = $props();
</script>

<Notice {problem} />
{#if value === undefined && !problem}<p class="muted" role="status">{doing}…</p>{/if}
