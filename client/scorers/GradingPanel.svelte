<script lang="ts">
  import type { FitOverview } from '../../shared/api.ts';
  import { finePercent, gradingSentences, type GradingPolicy } from '../../shared/grading.ts';
  import { grouped } from '../../shared/wording.ts';
  import Figures from '../components/Figures.svelte';
  import Notice from '../components/Notice.svelte';
  import { Task } from '../lib/task.svelte.ts';
  import { scorersApi } from './api.ts';
  import NewAnswers from './NewAnswers.svelte';
  import PolicyForm from './PolicyForm.svelte';

  const { dataset, fit }: { dataset: number; fit: FitOverview } = $props();

  const { grading, policy } = $derived(fit);
  const saving = new Task();
  const save = (changed: GradingPolicy) => saving.run(() => scorersApi.setPolicy(dataset, changed));
</script>

<section class="panel" aria-label="Automatic grading">
  <div>
    <h2>Automatic grading</h2>
    <p class="muted">
      Answers without a label get the scorers’ grade where it is safe. The rest go first in the queue.
    </p>
  </div>
  {#each grading as summary (summary.question)}
    {const { question, auto, review, heldOut, certifiableRisk } = $derived(summary)}
    <div class="question">
      {#if question}<h3 class="one-line">Question <bdi>{question}</bdi></h3>{/if}
      <Figures
        figures={[
          ['Graded automatically', grouped(auto)],
          ['Sent to review', grouped(review)],
          [
            'Certified risk',
            heldOut && policy.threshold === undefined ? `≤ ${finePercent(policy.risk)}` : '–',
          ],
          ['Exact agreement', heldOut ? finePercent(heldOut.exact / heldOut.count) : '–'],
        ]}
      />
      <p class="muted small">{gradingSentences(summary, policy).join(' ')}</p>
      {#if certifiableRisk !== undefined}
        <p>
          <button
            class="button"
            disabled={saving.isBusy}
            onclick={() => save({ ...policy, risk: certifiableRisk, threshold: undefined })}
          >
            Accept a risk of {finePercent(certifiableRisk)}{grading.length > 1 ? ' for all questions' : ''}
          </button>
        </p>
      {/if}
    </div>
  {/each}
  {#key JSON.stringify(policy)}
    <PolicyForm
      {policy}
      isScale={grading.some(({ isScale }) => isScale)}
      isBusy={saving.isBusy}
      onsave={save}
    />
  {/key}
  <Notice problem={saving.problem} />
  <NewAnswers {dataset} {policy} />
</section>

<style>
  .question {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  h3 {
    font-size: inherit;
    font-weight: 580;
  }
</style>
