<script lang="ts">
  import { CHANGE_KINDS, isOpen, type DatasetStatus } from '../../shared/api.ts';
  import { auditHeadline, auditMethod, DEFAULT_AUDIT_SIZE, MAX_AUDIT_SIZE } from '../../shared/audit.ts';
  import { counted, grouped } from '../../shared/wording.ts';
  import Notice from '../components/Notice.svelte';
  import { getOutbox } from '../lib/outbox.svelte.ts';
  import { paths } from '../lib/router.svelte.ts';
  import { Task } from '../lib/task.svelte.ts';
  import { qualityApi } from './api.ts';
  import { CHANGE_WORDS } from './change-words.ts';

  const { status }: { status: DatasetStatus } = $props();

  const { audit, recentYield, latestRound, fit } = $derived(status);
  const items = $derived(status.summary.items);
  let size = $derived(Math.min(DEFAULT_AUDIT_SIZE, items));
  const outbox = getOutbox();
  const launching = new Task();
  const lists = $derived(
    CHANGE_KINDS.filter(
      (kind) => fit?.changes[kind] || (kind === 'suggested' && status.acceptances.length > 0),
    ),
  );

  function launch(event: SubmitEvent) {
    event.preventDefault();
    void launching.run(async () => {
      await outbox.flush();
      await qualityApi.audit(status.id, size);
    });
  }
</script>

<section class="panel" aria-label="Quality">
  <div class="text">
    <h2>{audit ? auditHeadline(audit) : 'Can you stop?'}</h2>
    {#if audit?.isStale}<p><span class="chip gold">Out of date</span></p>{/if}
    <p class="muted small">
      {audit
        ? auditMethod(audit)
        : 'An audit checks a random sample blind, and says how many wrong labels remain.'}
    </p>
    {#if recentYield.checks > 0}
      <p class="small">
        The last {counted(recentYield.checks, 'check')} found {counted(recentYield.errorsFound, 'error')}.
      </p>
    {/if}
  </div>
  {#if !isOpen(latestRound)}
    <form class="row spread" onsubmit={launch}>
      <label class="row small">
        <input type="number" required min="1" max={MAX_AUDIT_SIZE} bind:value={size} /> audit checks
      </label>
      <button class="button" disabled={launching.isBusy}>Launch audit</button>
    </form>
  {:else if latestRound?.strategy !== 'audit'}
    <p class="muted small">An audit can be launched when the round is over.</p>
  {/if}
  <Notice problem={launching.problem} />
  <ul class="small">
    {#each lists as kind (kind)}
      <li>
        <a href={paths.dataset(status.id, kind)}>{CHANGE_WORDS[kind].title}</a>
        <span class="number">{grouped(fit?.changes[kind] ?? 0)}</span>
      </li>
    {/each}
    <li><a href={paths.dataset(status.id, 'simulate')}>Compare strategies on gold labels</a></li>
  </ul>
</section>

<style>
  .text {
    display: grid;
    gap: 4px;
  }

  li {
    display: flex;
    justify-content: space-between;
    gap: 12px;
    padding: 5px 0;
    border-top: 1px solid var(--line);
  }
</style>
