<!-- The cards that this browser holds, to print. One is shown only once the server has its link. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { messageOf, withRetry } from '../../api/client.svelte';
  import type { ClubLink, ClubMember } from '../../api/types';
  import { route } from '../../router.svelte';
  import { shareable } from '../../settings.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import CopyField from '../../ui/CopyField.svelte';
  import Reach from '../../ui/Reach.svelte';
  import { t } from '../../words';
  import { clubAddress, personalAddress } from '../address';
  import { askClub } from '../ask';
  import Refusal from '../Refusal.svelte';
  import MemberCard from './MemberCard.svelte';
  import { compareGroups, type MembersProps } from './view';

  /** A phone takes long to draw more codes. */
  const AT_ONCE = 100;

  const { session, club, members, cards }: MembersProps = $props();
  const [group, only] = [route.query.get('group'), route.query.get('member')];
  const isWanted = (member: ClubMember): boolean =>
    (only ?? member.id) === member.id && (group === null || group === (member.group ?? ''));

  const held = $derived(
    members
      .filter(isWanted)
      .sort((a, b) => compareGroups(a.group, b.group))
      .flatMap((member) => {
        const card = cards.of(member);
        return card ? { member, ...card } : [];
      }),
  );
  const batch = $derived(held.slice(0, AT_ONCE));
  const tokens = $derived(batch.map(({ token }) => token).join());
  let working = $state.raw<string[]>([]);
  let problem = $state<string | null>(null);
  const shown = $derived(batch.filter(({ token }) => working.includes(token)));

  /** Sending a link again changes nothing, so each visit sends all. */
  async function send(signal: AbortSignal): Promise<void> {
    const links = batch.map(({ member, token, replaces }) => ({
      member: member.id,
      token,
      replaces,
    }));
    const asking = (): Promise<ClubLink[]> =>
      askClub(session.key, 'POST clubs/{club}/links', { links }, signal);
    try {
      const made = await withRetry(asking, signal);
      if (!made) return;
      working = made.map(({ token }) => token);
      cards.forget(links.map(({ token }) => token).filter((token) => !working.includes(token)));
      session.changes += 1;
    } catch (error) {
      problem = messageOf(error);
    }
  }

  $effect(() => {
    const overtaken = new AbortController();
    if (tokens) void untrack(() => send(overtaken.signal));
    return () => overtaken.abort();
  });

  function finish(): void {
    cards.forget(shown.map(({ token }) => token));
    if (held.length === 0) route.go(clubAddress(club.id, 'members'), { replace: true });
  }
</script>

<section class="card padded">
  <h2>{t('members-cards', { count: batch.length })}</h2>
  {#if batch.length === 0}
    <p>{t('members-no-cards')}</p>
  {:else if shown[0]}
    <p>{t('members-cards-about', { count: shown.length })}</p>
    {#if held.length > AT_ONCE}
      <p>{t('members-cards-more', { count: held.length - AT_ONCE })}</p>
    {/if}
    {#if shown.length === 1}
      {const url = $derived(shareable(personalAddress({ club: club.id, token: shown[0].token })))}
      <div class="row"><CopyField label={t('members-link')} value={url} /></div>
    {/if}
    <div class="reach"><Reach /></div>
    <div class="row">
      <button class="primary" onclick={() => print()}>{t('print')}</button>
      <Confirm
        label={t('members-cards-done')}
        sure={t('members-cards-done-sure', { count: shown.length })}
        onconfirm={finish}
      />
    </div>
  {:else if !problem}
    <progress aria-label={t('loading')}></progress>
  {/if}
  <Refusal message={problem} />
</section>

<ul>
  {#each shown as { member, token } (token)}<MemberCard {club} {member} {token} />{/each}
</ul>

<style>
  .reach {
    display: contents;
  }
  /* Cards that were printed with such a link are no use. */
  .reach > :global(p.muted) {
    color: var(--bad);
    font-size: var(--text-m);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-3);
    margin: 0;
    padding: 0;
  }
  @media print {
    section {
      display: none;
    }
    ul {
      grid-template-columns: 1fr 1fr;
      gap: 0;
    }
  }
</style>
