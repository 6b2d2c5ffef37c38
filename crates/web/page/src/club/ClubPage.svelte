<!-- A club, at /club/ID/SECTION. A personal link has its token after a #. -->
<script lang="ts">
  import { route } from '../router.svelte';
  import Problem from '../ui/Problem.svelte';
  import { t } from '../words';
  import ClubFrame from './ClubFrame.svelte';
  import { keepKey, keyOf } from './keys';
  import { ClubSession } from './session.svelte';

  const [, club = ''] = route.parts;
  const token = location.hash.slice(1);
  if (token) {
    keepKey({ club, token });
    route.rename(location.pathname + location.search);
  }
  const key = token ? { club, token } : keyOf(club);
</script>

{#if key}
  <ClubFrame session={new ClubSession(key)} />
{:else}
  <Problem message={t('club-needs-link')} />
{/if}
