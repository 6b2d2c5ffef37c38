<!-- Finds out who is at a club's address: by the link that was opened, or by those held here. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { messageOf, Refused, withRetry } from '../../api/client.svelte';
  import { route } from '../../router.svelte';
  import Problem from '../../ui/Problem.svelte';
  import { t } from '../../words';
  import { clubAddress } from '../address';
  import { askClub, type ClubKey } from '../ask';
  import ClubFrame from '../ClubFrame.svelte';
  import { choosePerson, forgetKeys, keepVisit, keyOf } from '../keys';
  import { ClubSession } from '../session.svelte';
  import NotIn from './NotIn.svelte';
  import { readLink } from './typed-link';

  const [, club = ''] = route.parts;
  const typed = location.hash.replaceAll('%20', '');
  /** What cannot be a token is tried too, so that the page says that the link is wrong. */
  const token = readLink(club + typed)?.token ?? /\w+/.exec(typed)?.[0];
  const leaving = new AbortController();
  onDestroy(() => leaving.abort());

  let key = $state.raw<ClubKey | null>(null);
  let isChecking = $state(false);
  let problem = $state<string | null>(null);

  /** The link stays in the address until the server has answered, and is kept only if it works. */
  async function open(link: ClubKey): Promise<void> {
    const { signal } = leaving;
    isChecking = true;
    try {
      const view = await withRetry(() => askClub(link, 'GET clubs/{club}', {}, signal), signal);
      if (!view) return;
      if (!view.you)
        return route.go(`${clubAddress(club, 'wall')}#${link.token}`, { replace: true });
      keepVisit(link, view);
      forgetKeys(club, (old) => old.member === view.you && old.token !== link.token);
      choosePerson(club, view.you);
      route.rename(location.pathname + location.search);
      key = link;
    } catch (error) {
      const isDead = error instanceof Refused && error.reason === 'not_of_this_club';
      problem = isDead ? t('club-link-dead') : messageOf(error);
    }
    isChecking = false;
  }

  function resume(): void {
    const picked = route.query.get('as');
    if (picked) {
      choosePerson(club, picked);
      route.rename(location.pathname);
    }
    const held = keyOf(club);
    if (held) choosePerson(club, held.member);
    key = held;
  }

  if (token) void open({ club, token });
  else resume();
</script>

{#if key}
  <ClubFrame session={new ClubSession(key)} />
{:else if isChecking}
  <Problem />
{:else}
  <NotIn {club} {problem} />
{/if}
