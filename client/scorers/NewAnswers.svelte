<script lang="ts">
  import { gradingOutcome, type GradingPolicy } from '../../shared/grading.ts';
  import DropZone from '../components/DropZone.svelte';
  import Notice from '../components/Notice.svelte';
  import NoticeList from '../components/NoticeList.svelte';
  import { api } from '../lib/api.ts';
  import { saveAs } from '../lib/download.ts';
  import { Task } from '../lib/task.svelte.ts';
  import { scorersApi } from './api.ts';

  const { dataset, policy }: { dataset: number; policy: GradingPolicy } = $props();

  const grading = new Task();
  let notices = $state<string[]>([]);

  const grade = (files: File[]) =>
    grading.run(async () => {
      notices = [];
      for (const file of files) {
        const graded = await scorersApi.grade(dataset, { name: file.name, ...(await api.upload(file)) });
        saveAs(file.name.replace(/(\.\w+)?$/, '-grades.csv'), new Blob([graded.csv]));
        const outcomes = graded.summaries.map((summary) => gradingOutcome(summary, policy));
        notices.push(...[...graded.notices, ...outcomes].map((notice) => `${file.name}: ${notice}`));
      }
    });
</script>

<DropZone compact title="Drop new answers here to grade them" onfiles={grade} />
{#if grading.isBusy}<p class="muted small" role="status">Grading…</p>{/if}
<Notice problem={grading.problem} />
<NoticeList {notices} />
