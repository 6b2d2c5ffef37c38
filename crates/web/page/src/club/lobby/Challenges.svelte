<!-- The challenges that wait for this member's answer, and what has become of their own. -->
<script lang="ts">
  import type { Challenge } from '../../api/types';
  import { opponent } from '../../board/pieces';
  import { t } from '../../words';
  import { Attempt } from '../attempt.svelte';
  import { clockOf, nameOf } from '../games/naming';
  import Refusal from '../Refusal.svelte';
  import type { ClubSession } from '../session.svelte';

  const { session, you }: { session: ClubSession; you: string | null } = $props();
  const { challenges } = $derived(session.connection);
  const attempt = new Attempt();

  /** The game then opens as any new game does. */
  function answer({ id }: Challenge, how: 'accept' | 'decline'): void {
    void attempt.run(() => session.ask(`POST clubs/{club}/challenges/{id}/${how}`, { id }));
  }

  function termsOf({ challenger, colour, clock }: Challenge): string {
    const side = colour && (challenger.id === you ? colour : opponent(colour));
    return `${t('challenge-side', { side: side ?? 'random' })} ${clockOf(clock)}`;
  }
</script>

<div class={challenges.length > 0 || attempt.problem ? 'card tinted' : 'unseen'} aria-live="polite">
  {#each challenges as challenge (challenge.id)}
    {const isOwn = $derived(challenge.challenger.id === you)}
    {const isOpen = $derived(challenge.state === 'open')}
    <div class="row">
      <p>
        <b>
          {isOwn
            ? t(`challenge-${challenge.state}`, { name: nameOf(challenge.opponent) })
            : t('challenge-received', { name: nameOf(challenge.challenger) })}
        </b>
        {#if isOpen}<span class="muted">{termsOf(challenge)}</span>{/if}
      </p>
      <div class="row">
        {#if !isOwn}
          <button class="small primary" onclick={() => answer(challenge, 'accept')}>
            {t('accept')}
          </button>
        {/if}
        <button class="small" onclick={() => answer(challenge, 'decline')}>
          {t(isOwn ? (isOpen ? 'withdraw' : 'close') : 'decline')}
        </button>
      </div>
    </div>
  {/each}
  <Refusal message={attempt.problem} />
</div>

<style>
  .card {
    flex: none;
    overflow-wrap: anywhere;
  }
  p {
    display: grid;
    flex: 1 1 12rem;
  }
  /* Under a board on a small phone, the other buttons wait until this has been answered. */
  @media (aspect-ratio <= 1.15) and (height < 48rem), (height <= 30rem) {
    .card ~ :global(:is(.way-on, .tools)) {
      display: none;
    }
  }
  @media print {
    .card {
      display: none;
    }
  }
</style>
