<!-- Who comes to a round, who enters late and who leaves. -->
<script lang="ts">
  import type { Absence, MemberId } from '../../api/types';
  import Choices from '../../ui/Choices.svelte';
  import { t } from '../../words';
  import { Attempt } from '../attempt.svelte';
  import Refusal from '../Refusal.svelte';
  import LateEntry from './LateEntry.svelte';
  import RoundChoice from './RoundChoice.svelte';
  import { boardOf, expectedIn, isDraft } from './seating';
  import { byName, matches, nameOf } from './texts';
  import type { TournamentProps } from './tournament.svelte';

  type Presence = Absence | 'here';
  /** A shorter list needs no search. */
  const SEARCHED_FROM = 16;

  const { tournament, view }: TournamentProps = $props();
  const attempt = new Attempt();
  let chosen = $state<number | null>(null);
  let typed = $state('');
  let entering = $state(false);
  /** Whose row shows a refusal. */
  let changed = $state<MemberId | null>(null);

  const coming = $derived(isDraft(view) ? view.round : view.round + 1);
  const round = $derived(Math.min(chosen ?? coming, view.planned_rounds));
  const isKeizer = $derived(view.system === 'keizer');
  const options = $derived<Presence[]>(
    isKeizer ? ['here', 'excused', 'unexcused'] : ['here', 'unexcused'],
  );
  const expected = $derived(expectedIn(view, round));
  const listed = $derived(
    byName(view, view.players).filter(({ member }) => matches(nameOf(view, member), typed)),
  );

  function note(member: MemberId, presence: Presence): void {
    tournament.setAbsence(round, member, presence === 'here' ? null : presence);
  }

  /** Those who are excused stay so. */
  function noteAll(): void {
    const absent = view.players.filter(({ absences }) => absences[round] === 'unexcused');
    if (expected.length > 0) for (const member of expected) note(member, 'unexcused');
    else for (const { member } of absent) note(member, 'here');
  }

  function presenceOf(absence: Absence | undefined): Presence {
    // Only the Keizer system tells the two kinds apart.
    return absence && !isKeizer ? 'unexcused' : (absence ?? 'here');
  }

  function setWithdrawn(member: MemberId, leaves: boolean): Promise<void> {
    changed = member;
    return attempt.run(() => (leaves ? tournament.withdraw(member) : tournament.enter(member)));
  }
</script>

<div class="row">
  <RoundChoice last={view.planned_rounds} bind:round={() => round, (to: number) => (chosen = to)} />
  {#if !view.finished}
    <button onclick={() => (entering = true)}>{t('tournament-add-players')}</button>
  {/if}
  {#if view.players.length >= SEARCHED_FROM}
    <input
      type="search"
      aria-label={t('tournament-search')}
      placeholder={t('tournament-search')}
      bind:value={typed}
    />
  {/if}
</div>
{#if isKeizer && round > view.round && !view.finished}
  <button class="quiet" onclick={noteAll}>
    {t(expected.length > 0 ? 'tournament-all-absent' : 'tournament-all-here')}
  </button>
{/if}
<ul class="card listing">
  {#each listed as { member, name, withdrawn, absences } (member)}
    {const seated = $derived(round < coming && boardOf(view, member, round))}
    <li>
      <div class="who">
        <b>{nameOf(view, member)}</b>
        {#if name !== null && !view.finished}
          <button
            class="quiet"
            aria-label={t(withdrawn ? 'tournament-bring-back-name' : 'tournament-withdraw-name', {
              name,
            })}
            onclick={() => setWithdrawn(member, !withdrawn)}
          >
            {t(withdrawn ? 'tournament-bring-back' : 'tournament-withdraw')}
          </button>
        {/if}
      </div>
      {#if withdrawn}
        <span class="muted">{t('tournament-withdrawn')}</span>
      {:else if seated}
        <span class="muted">
          {t(seated.black ? 'tournament-board-number' : 'tournament-bye', { board: seated.board })}
        </span>
      {:else}
        <div class="presence">
          <Choices
            legend={nameOf(view, member)}
            quiet
            {options}
            label={(option: Presence) => t(`tournament-presence-${option}`)}
            bind:value={() => presenceOf(absences[round]), (to: Presence) => note(member, to)}
          />
        </div>
      {/if}
      {#if changed === member}<Refusal message={attempt.problem} />{/if}
    </li>
  {:else}
    <li class="muted">{t('tournament-nobody-found')}</li>
  {/each}
</ul>

{#if entering}<LateEntry {tournament} {view} onclose={() => (entering = false)} />{/if}

<style>
  input {
    flex: 1 1 10rem;
  }
  .quiet {
    align-self: start;
    text-align: start;
  }
  .listing > li {
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    padding-block: var(--space-1);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  li > :global(.error) {
    flex-basis: 100%;
  }
  .who {
    display: flex;
    flex: 1;
    flex-direction: column;
    line-height: 1.2;
  }
  .presence {
    position: relative;
    overflow-wrap: normal;
  }
  .presence :global(label) {
    min-width: 3.75rem;
    min-height: 2.75rem;
  }
  li :global(:is(input, button)) {
    scroll-margin-bottom: 30vh;
  }
</style>
