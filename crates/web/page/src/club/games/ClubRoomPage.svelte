<!-- Finds the link, among those that this browser holds, that opens a club's room. -->
<script lang="ts">
  import { Refused, withRetry } from '../../api/client.svelte';
  import { lifetime } from '../../api/lifetime';
  import { askServer } from '../../api/server';
  import { route } from '../../router.svelte';
  import Problem from '../../ui/Problem.svelte';
  import { t } from '../../words';
  import { clubAddress } from '../address';
  import type { ClubKey } from '../ask';
  import { keyOf, people } from '../keys';
  import { ClubSession } from '../session.svelte';
  import ClubRoom from './ClubRoom.svelte';

  const [, id = ''] = route.parts;
  const signal = lifetime();
  let session = $state.raw<ClubSession | null>(null);
  let problem = $state<string | null>(null);

  async function opens({ token }: ClubKey): Promise<boolean> {
    const call = { address: `/rooms/${encodeURIComponent(id)}`, body: null, token };
    try {
      return (await withRetry(() => askServer(call, signal), signal)) !== null;
    } catch (error) {
      if (error instanceof Refused) return false;
      throw error;
    }
  }

  async function clubOfRoom(): Promise<string | null> {
    for (const key of people()) if (await opens(key)) return key.club;
    return null;
  }

  async function enter(): Promise<void> {
    const club = route.query.get('club') ?? (await clubOfRoom());
    if (signal.aborted) return;
    const key = club === null ? null : keyOf(club);
    if (key) session = new ClubSession(key);
    // The club's entrance asks who is there, or for a link.
    else if (club) route.go(clubAddress(encodeURIComponent(club)), { replace: true });
    else problem = t('club-game-needs-link');
  }
  void enter();
</script>

{#if session}<ClubRoom {session} {id} />{:else}<Problem message={problem} />{/if}
