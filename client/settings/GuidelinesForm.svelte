<script lang="ts">
  import { MAX_GUIDELINES_LENGTH } from '../../shared/limits.ts';
  import Notice from '../components/Notice.svelte';
  import { Task } from '../lib/task.svelte.ts';
  import { reviewApi } from '../review/api.ts';

  const { dataset }: { dataset: number } = $props();

  const task = new Task();
  let stored = $state<string>();
  let text = $state('');
  let isSaved = $state(false);
  void task.run(async () => (text = stored = (await reviewApi.guidelines(dataset)).text));

  function save(event: SubmitEvent) {
    event.preventDefault();
    void task.run(async () => {
      const sent = text;
      await reviewApi.setGuidelines(dataset, sent);
      [stored, isSaved] = [sent, true];
    });
  }
</script>

<form class="panel" onsubmit={save}>
  <div>
    <h2>Guidelines</h2>
    <p class="muted small">Reviewers see these beside every card, as plain text.</p>
  </div>
  <textarea
    aria-label="Guidelines"
    rows="7"
    dir="auto"
    maxlength={MAX_GUIDELINES_LENGTH}
    placeholder="What each label means, and how to decide the hard cases."
    disabled={stored === undefined}
    bind:value={text}></textarea>
  <Notice problem={task.problem} />
  <div class="row">
    <button class="button" disabled={task.isBusy || text === stored}>Save guidelines</button>
    <span class="muted small" role="status">{isSaved && text === stored ? 'Saved.' : ''}</span>
  </div>
</form>
