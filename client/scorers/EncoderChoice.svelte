<script lang="ts">
  import { messageOf } from '../../shared/errors.ts';
  import { SUGGESTED_ENCODER } from '../../shared/scorers.ts';
  import Notice from '../components/Notice.svelte';
  import { scorersApi } from './api.ts';

  /** It is ready once the user has been shown what would be downloaded. */
  let { name = $bindable(), isReady = $bindable() }: { name: string | undefined; isReady: boolean } =
    $props();

  let answer = $state<{ bytesToDownload?: number; problem?: string }>({});

  $effect(() => {
    const asked = name;
    answer = {};
    isReady = asked === undefined;
    if (!asked) return;
    void scorersApi
      .encoder(asked)
      .catch((error: unknown) => ({ problem: messageOf(error) }))
      .then((latest) => {
        if (asked === name) [answer, isReady] = [latest, !('problem' in latest)];
      });
  });
</script>

<div class="row">
  <label class="row">
    <input
      type="checkbox"
      checked={name !== undefined}
      onchange={({ currentTarget }) => (name = currentTarget.checked ? SUGGESTED_ENCODER : undefined)}
    />
    Use a pretrained encoder
  </label>
  {#if name !== undefined}
    <input
      class="name"
      aria-label="Encoder: a name on Hugging Face, or a folder on the server"
      required
      value={name}
      onchange={({ currentTarget }) => (name = currentTarget.value.trim())}
    />
    <span class="muted small" role="status">
      {#if answer.bytesToDownload}
        Downloads {Math.ceil(answer.bytesToDownload / 1e6)} MB from Hugging Face, once.
      {:else if answer.bytesToDownload === 0}
        It is on this machine already.
      {:else if !answer.problem}
        Looking it up…
      {/if}
    </span>
  {/if}
</div>
<Notice problem={answer.problem} />

<style>
  .name {
    width: 240px;
  }
</style>
