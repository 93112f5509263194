<script lang="ts">
  import type { User } from '../../shared/schemas/people.ts';
  import Loading from '../components/Loading.svelte';
  import Page from '../components/Page.svelte';
  import { loaded } from '../lib/loaded.svelte.ts';
  import { peopleApi } from './api.ts';
  import SignInPanel from './SignInPanel.svelte';
  import TokenPanel from './TokenPanel.svelte';

  const { user }: { user: User } = $props();

  const loading = loaded(peopleApi.account);
  const account = $derived(loading.value);
</script>

<Page title="Account">
  <div>
    <h1>Account</h1>
    <p class="muted">
      <bdi>{user.name}</bdi> · {user.role === 'admin' ? 'Admin' : 'Reviewer'}
    </p>
  </div>
  <Loading value={account} problem={loading.problem} />
  {#if account}
    <div class="tiles">
      <SignInPanel {user} hasPassword={account.hasPassword} onchange={loading.load} />
      <TokenPanel tokens={account.tokens} onchange={loading.load} />
    </div>
  {/if}
</Page>

<style>
  .tiles {
    --tile: 380px;
    align-items: start;
  }
</style>
