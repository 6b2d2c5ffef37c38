<!-- What is open between the two players: offers, a claim and the score. -->
<script lang="ts">
  import type { Colour } from '../api/types';
  import { opponent } from '../board/pieces';
  import { t } from '../words';
  import { CLAIM_COUNTDOWN_MS, OFFERS, type RoomMatch } from './room-match.svelte';

  interface Props {
    match: RoomMatch;
    /** Milliseconds since the room's last update. */
    elapsed: number;
  }
  const { match, elapsed }: Props = $props();

  const { room } = $derived(match);
  const { you, players, offers, score, can_abort, claim_in_ms } = $derived(match.state());
  const claimIn = $derived((claim_in_ms ?? Infinity) - elapsed);
  const name = $derived(you ? match.nameOf(opponent(you)) : '');

  const away = $derived(you !== null && !players[opponent(you)].present);
  let wasAway = $state(false);
  $effect(() => {
    if (away) wasAway = true;
  });

  function scoreLine(first: Colour): string {
    const points = (colour: Colour): number => score[colour] + score.draws / 2;
    const second = opponent(first);
    const names = { first: you ? t('you') : match.nameOf(first), second: match.nameOf(second) };
    return t('score', { ...names, ours: points(first), theirs: points(second) });
  }
</script>

<div class="dealings" aria-live="polite">
  {#if wasAway}<p class="unseen">{t(away ? 'friend-away' : 'friend-back', { name })}</p>{/if}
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
  <div class="row">
    {#if you && can_abort}
      <button class="small" onclick={() => room.send({ type: 'abort' })}>{t('abort-game')}</button>
    {/if}
    {#if score.white + score.black + score.draws > 0}
      <span class="muted">{scoreLine(you ?? 'white')}</span>
    {/if}
  </div>
</div>

<style>
  .dealings {
    display: grid;
    gap: 0.35rem;
    overflow-wrap: anywhere;
  }
</style>
