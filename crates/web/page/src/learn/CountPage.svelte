<!-- /learn/count: list the captures of any position. -->
<script lang="ts">
  import { messageOf } from '../api/client.svelte';
  import { lifetime } from '../api/lifetime';
  import { route } from '../router.svelte';
  import { currentRules, link } from '../settings.svelte';
  import Problem from '../ui/Problem.svelte';
  import { t } from '../words';
  import { pose } from './drill';
  import TaskScreen from './TaskScreen.svelte';

  const posing = pose(
    { rules: currentRules(), fen: route.query.get('fen') ?? '' },
    'list',
    lifetime(),
  );
</script>

{#await posing then posed}
  {#if posed}
    <TaskScreen {...posed} heading={t('count-captures')}>
      {#snippet next()}
        <a class="button primary" href={link('/position', { ...posed.subject })}>
          {t('edit-or-play')}
        </a>
      {/snippet}
    </TaskScreen>
  {/if}
{:catch error}
  <Problem message={messageOf(error)} />
{/await}
