<script lang="ts">
  import { t } from '../../words';
  import { clubAddress } from '../address';
  import Refusal from '../Refusal.svelte';
  import type { SectionProps } from '../section';
  import GameFiles from './GameFiles.svelte';

  const { session, club }: SectionProps = $props();
  // svelte-ignore state_referenced_locally
  const ratings = session.live('GET clubs/{club}/ratings', () => ({}));
</script>

<Refusal message={ratings.problem} />
{#if ratings.value}
  <section class="card padded">
    <h2>{t('club-rating')}</h2>
    {#if ratings.value.length === 0}
      <p class="muted">{t('club-rating-empty')}</p>
    {:else}
      <table>
        <thead>
          <tr class="eyebrow">
            <th><span class="unseen">{t('club-rating-place')}</span></th>
            <th class="name">{t('club-rating-name')}</th>
            <th>{t('club-rating-games')}</th>
            <th>{t('club-rating-column')}</th>
          </tr>
        </thead>
        <tbody>
          {#each ratings.value as member, index (member.id)}
            <tr class={{ own: member.id === club.you }}>
              <td class="muted">{index + 1}</td>
              <th class="name" scope="row">
                <a href={clubAddress(club.id, 'ratings', member.id)}>{member.name}</a>
              </th>
              <td>{member.wins + member.draws + member.losses}</td>
              <td><b>{member.rating}</b><span>{member.provisional ? '?' : ''}</span></td>
            </tr>
          {/each}
        </tbody>
      </table>
      {#if ratings.value.some(({ provisional }) => provisional)}
        <p class="muted">{t('club-rating-provisional')}</p>
      {/if}
      <GameFiles {session} name={club.name} />
    {/if}
  </section>
{/if}

<style>
  section {
    max-width: 40rem;
  }
  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding-inline: var(--space-2);
    font-weight: inherit;
    text-align: end;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  .name {
    width: 100%;
    overflow-wrap: anywhere;
    text-align: start;
  }
  a {
    display: block;
    padding-block: var(--space-2);
  }
  td span {
    display: inline-block;
    width: 1ch;
  }
  td {
    white-space: nowrap;
  }
  .own {
    background: var(--tint);
  }
</style>
