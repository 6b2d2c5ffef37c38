<!-- What awaits an answer: offers, a claim, and whether to leave. It stays in view under any panel. -->
<script lang="ts">
  import { opponent } from '../board/pieces';
  import Question from '../ui/Question.svelte';
  import { t } from '../words';
  import { CLAIM_COUNTDOWN_MS, OFFERS, type RoomMatch } from './room-match.svelte';

  interface Props {
    match: RoomMatch;
    /** Whether there is anything to show. */
    open: boolean;
    /** Milliseconds until the win can be claimed. */
    claimIn: number;
    /** What the person is being asked to confirm. */
    leaving: 'abort' | 'resign' | null;
    onstay: () => void;
  }
  const { match, open, claimIn, leaving, onstay }: Props = $props();

  const { room } = $derived(match);
  const { you, players, offers } = $derived(match.state());
  const name = $derived(you ? match.nameOf(opponent(you)) : '');

  const away = $derived(you !== null && !match.seatFree && !players[opponent(you)].present);
  let wasAway = $state(false);
  $effect(() => {
    if (away) wasAway = true;
  });
</script>

<div class={open ? 'card tinted' : 'unseen'} aria-live="polite">
  {#if wasAway}<p class="unseen">{t(away ? 'friend-away' : 'friend-here', { name })}</p>{/if}
  {#each OFFERS as offer (offer)}
    {#if you && offers[offer] === opponent(you)}
      <div class="row">
        <b>{t(`offered-${offer}`, { name })}</b>
        <div class="row">
          <button class="small primary" onclick={() => room.send({ type: 'accept', offer })}>
            {t('accept')}
          </button>
          <button class="small" onclick={() => room.send({ type: 'decline', offer })}>
            {t('decline')}
          </button>
        </div>
      </div>
    {:else if you && offers[offer] === you}
      <div class="row">
        <span class="muted">{t(`offering-${offer}`)}</span>
        <button class="small" onclick={() => room.send({ type: 'decline', offer })}>
          {t('withdraw')}
        </button>
      </div>
    {/if}
  {/each}
  {#if claimIn <= 0}
    <div class="row">
      <b>{t('opponent-gone', { name })}</b>
      <button class="small primary" onclick={() => room.send({ type: 'claim' })}>
        {t('claim')}
      </button>
    </div>
  {:else if claimIn <= CLAIM_COUNTDOWN_MS}
    <p class="muted" aria-live="off">
      {t('claim-soon', { name, seconds: Math.ceil(claimIn / 1000) })}
    </p>
  {/if}
  {#if leaving}
    <Question
      question={t(leaving === 'abort' ? 'abort-question' : 'ending-resign')}
      yes={t(leaving === 'abort' ? 'abort-confirm' : 'ending-resign-confirm')}
      no={t(match.seatFree ? 'keep-waiting' : 'play-on')}
      onyes={() => room.send({ type: leaving })}
      onno={onstay}
    />
  {/if}
</div>

<style>
  .card {
    flex: none;
    gap: var(--space-1);
    padding-block: var(--space-1);
    overflow-wrap: anywhere;
  }
</style>
