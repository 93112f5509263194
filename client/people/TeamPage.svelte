<script lang="ts">
  import type { PersonRequest } from '../../shared/schemas/people.ts';
  import Loading from '../components/Loading.svelte';
  import Page from '../components/Page.svelte';
  import { loaded } from '../lib/loaded.svelte.ts';
  import { session } from '../lib/session.svelte.ts';
  import { peopleApi } from './api.ts';
  import PersonForm from './PersonForm.svelte';
  import PersonRow from './PersonRow.svelte';

  /** The links that were made on this visit, by person. */
  const links = $state<Record<number, string | undefined>>({});

  const loading = loaded(async () => {
    // Admins can change themselves too.
    await session.refresh();
    return session.isAdmin ? Promise.all([peopleApi.people(), peopleApi.datasets()]) : undefined;
  });

  function changed(id: number, link?: string) {
    links[id] = link;
    return loading.load();
  }

  async function invite(request: PersonRequest) {
    const { person, link } = await peopleApi.invite(request);
    await changed(person.id, link);
  }
</script>

<Page title="Team">
  <div>
    <h1>Team</h1>
    <p class="muted">Admins see everything. Reviewers see only the review screen of their datasets.</p>
  </div>
  <Loading value={loading.value} problem={loading.problem} />
  {#if loading.value}
    {const [people, datasets] = $derived(loading.value)}
    <div class="columns">
      <ul class="panel" aria-label="People">
        {#each people as person (person.id)}
          <PersonRow
            {person}
            {datasets}
            link={links[person.id]}
            onchange={(link?: string) => changed(person.id, link)}
          />
        {/each}
      </ul>
      <section class="panel">
        <h2>Invite someone</h2>
        <PersonForm {datasets} save={invite} />
      </section>
    </div>
  {/if}
</Page>

<style>
  ul {
    gap: 0;
    padding: 0;
  }
</style>
