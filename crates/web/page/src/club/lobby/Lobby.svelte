<!-- /club/ID: your games, who is here, and the games to watch. -->
<script lang="ts">
  import type { ClubGame } from '../../api/types';
  import { language } from '../../language.svelte';
  import type { IconName } from '../../ui/icons';
  import Item from '../../ui/Item.svelte';
  import { t } from '../../words';
  import { clubAddress } from '../address';
  import { gameAddress, occasionOf, pairingOf } from '../games/naming';
  import HomeworkReminder from '../homework/HomeworkReminder.svelte';
  import type { SectionProps } from '../section';
  import ChallengeDialog from './ChallengeDialog.svelte';
  import SetUpDialog from './SetUpDialog.svelte';

  const { session, club }: SectionProps = $props();
  // svelte-ignore state_referenced_locally
  const lobby = session.live('GET clubs/{club}/lobby', () => ({}));
  const { games: own, here } = $derived(session.connection);
  const playersOf = ({ white, black }: ClubGame): string[] => [white.id, black.id];
  const games = $derived(lobby.value?.games ?? []);
  const toWatch = $derived(games.filter((game) => !playersOf(game).includes(club.you ?? '')));
  const playing = $derived(games.flatMap(playersOf));
  const opponents = $derived(own.filter(({ tournament }) => !tournament).flatMap(playersOf));
  const others = $derived(
    [...here]
      .filter(([id]) => id !== club.you)
      .map(([id, name]) => ({ id, name }))
      .sort((a, b) => a.name.localeCompare(b.name, language.tag)),
  );

  let challenged = $state.raw<{ id: string; name: string } | null>(null);
  let isSettingUp = $state(false);
</script>

{#snippet list(some: ClubGame[], icon: IconName)}
  <ul class="listing">
    {#each some as game (game.id)}
      <li>
        <Item
          address={gameAddress(club.id, game.id)}
          {icon}
          done={some === own}
          title={pairingOf(game)}
          detail={occasionOf(game.tournament)}
        />
      </li>
    {/each}
  </ul>
{/snippet}

{#if own.length > 0}
  <section class="card padded">
    <h2>{t('lobby-your-games', { count: own.length })}</h2>
    {@render list(own, 'play')}
  </section>
{/if}

<HomeworkReminder {session} {club} />

<div class="cards">
  <section class="card padded">
    <h2>{t('lobby-here')}</h2>
    <ul class="listing people">
      {#each others as member (member.id)}
        <li>
          <span>
            <b>{member.name}</b>
            {#if playing.includes(member.id)}<span class="muted">{t('lobby-playing')}</span>{/if}
          </span>
          {#if !opponents.includes(member.id)}
            <button
              class={['small', { primary: !playing.includes(member.id) }]}
              aria-label={t('challenge-named', { name: member.name })}
              onclick={() => (challenged = member)}
            >
              {t('challenge')}
            </button>
          {/if}
        </li>
      {:else}
        {#if here.size > 0}<li class="muted">{t('lobby-nobody')}</li>{/if}
      {/each}
    </ul>
    {#if club.role === 'organiser'}
      <button onclick={() => (isSettingUp = true)}>{t('lobby-set-up')}</button>
    {/if}
  </section>

  <section class="card padded">
    <h2>{t('lobby-to-watch')}</h2>
    {#if toWatch.length > 0}
      {@render list(toWatch, 'review')}
    {:else if lobby.value}
      <p class="muted">{t('lobby-no-games')}</p>
    {/if}
  </section>
</div>

<div class="row">
  <a class="button" href={clubAddress(club.id, 'ratings')}>{t('club-rating')}</a>
  <a class="button" href={clubAddress(club.id, 'ratings', club.you ?? '')}>
    {t('lobby-your-history')}
  </a>
</div>

{#if challenged}
  <ChallengeDialog {session} opponent={challenged} onclose={() => (challenged = null)} />
{/if}
{#if isSettingUp}<SetUpDialog {session} onclose={() => (isSettingUp = false)} />{/if}

<style>
  .people li {
    justify-content: space-between;
    gap: var(--space-2);
    min-height: 2.75rem;
  }
  .people button {
    flex: none;
  }
  b {
    font-weight: 600;
  }
</style>
