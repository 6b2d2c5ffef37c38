<!-- Chooses among the club's members: all, by group, or by a search. -->
<script lang="ts">
  import type { ClubMember, MemberId } from '../../api/types';
  import { t } from '../../words';
  import { groupsOf } from '../members/view';
  import { matches } from './texts';

  const LISTED = 60;

  let { members, chosen = $bindable() }: { members: ClubMember[]; chosen: MemberId[] } = $props();
  let typed = $state('');
  /** A group has a # before its name. */
  let among = $state('all');

  const groups = $derived(groupsOf(members));
  const isChosen = $derived(new Set(chosen));
  const isAmong = ({ id, group }: ClubMember): boolean =>
    among === 'chosen' ? isChosen.has(id) : among === 'all' || among === `#${group ?? ''}`;
  const found = $derived(
    members.filter((member) => isAmong(member) && matches(member.name, typed)),
  );
  const isWhole = $derived(found.every(({ id }) => isChosen.has(id)));

  function choose(some: ClubMember[], wanted: boolean): void {
    const ids = some.map(({ id }) => id);
    chosen = wanted ? [...new Set([...chosen, ...ids])] : chosen.filter((id) => !ids.includes(id));
  }

  /** Enter takes the one member who was found, and never sends the form. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (found.length !== 1) return;
    choose(found, true);
    typed = '';
  }
</script>

<fieldset class="column">
  <legend>{t('tournament-players')}</legend>
  <div class="filters">
    <input
      type="search"
      aria-label={t('tournament-search')}
      placeholder={t('tournament-search')}
      bind:value={typed}
      {onkeydown}
    />
    <select aria-label={t('tournament-among')} bind:value={among}>
      <option value="all">{t('tournament-among-all')}</option>
      {#each groups as group (group)}<option value="#{group}">{group}</option>{/each}
      <option value="chosen">{t('tournament-among-chosen')}</option>
    </select>
  </div>
  <div class="row">
    <button type="button" disabled={found.length === 0} onclick={() => choose(found, !isWhole)}>
      {t(isWhole && found.length > 0 ? 'tournament-choose-none' : 'tournament-choose-all', {
        count: found.length,
      })}
    </button>
    <b role="status">{t('tournament-chosen', { count: chosen.length })}</b>
  </div>
  <ul class="listing">
    {#each found.slice(0, LISTED) as member (member.id)}
      <li>
        <label>
          <input
            type="checkbox"
            bind:checked={
              () => isChosen.has(member.id), (wanted: boolean) => choose([member], wanted)
            }
          />
          <span>{member.name}</span>
          <span class="muted">{member.group}</span>
        </label>
      </li>
    {/each}
    {#if found.length === 0}
      <li class="muted">{t('tournament-nobody-found')}</li>
    {:else if found.length > LISTED}
      <li class="muted">{t('tournament-more-found', { count: found.length - LISTED })}</li>
    {/if}
  </ul>
</fieldset>

<style>
  fieldset {
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: var(--space-1);
    padding: 0;
    font-weight: 600;
  }
  .filters {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
  .row {
    justify-content: space-between;
  }
  ul {
    max-height: 17.75rem;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  label,
  li.muted {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-3);
    min-height: 2.75rem;
    padding-inline: var(--space-3);
  }
  label input {
    flex: none;
    width: 1.25rem;
    margin: 0;
  }
  label .muted {
    flex: none;
    max-width: 40%;
    margin-left: auto;
  }
</style>
