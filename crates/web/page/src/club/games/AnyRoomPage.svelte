<!-- /room/ID: a friend room, unless the address or the server says that it is a club's. -->
<script lang="ts">
  import RoomPage from '../../room/RoomPage.svelte';
  import { route } from '../../router.svelte';
  import Problem from '../../ui/Problem.svelte';
  import { t } from '../../words';

  let isOfClub = $state(route.query.has('club'));
</script>

{#if isOfClub}
  {#await import('./ClubRoomPage.svelte')}
    <Problem />
  {:then page}
    <page.default />
  {:catch}
    <Problem message={t('page-not-loaded')} />
  {/await}
{:else}
  <RoomPage onclub={() => (isOfClub = true)} />
{/if}
