<!-- An organiser begins a game between two members. -->
<script lang="ts">
  import { COLOURS, opponent } from '../../board/pieces';
  import ClockChoice from '../../game/ClockChoice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../words';
  import { Attempt } from '../attempt.svelte';
  import Refusal from '../Refusal.svelte';
  import type { ClubSession } from '../session.svelte';
  import { choice, chosenClock } from './clock.svelte';

  const { session, onclose }: { session: ClubSession; onclose: () => void } = $props();
  // svelte-ignore state_referenced_locally
  const members = session.live('GET clubs/{club}/members', () => ({}));
  // As it was on opening, so that no name moves while a list is open.
  // svelte-ignore state_referenced_locally
  const here = [...session.connection.here.keys()];
  const groups = $derived(
    Object.entries({
      'lobby-here': members.value?.filter(({ id }) => here.includes(id)) ?? [],
      'lobby-away': members.value?.filter(({ id }) => !here.includes(id)) ?? [],
    }).filter(([, some]) => some.length > 0),
  );
  const players = $state({ white: '', black: '' });
  const attempt = new Attempt();

  async function begin(): Promise<void> {
    await session.ask('POST clubs/{club}/games', { ...players, clock: chosenClock() });
    onclose();
  }
</script>

<Dialog title={t('lobby-set-up')} {onclose}>
  <form class="column" onsubmit={attempt.submits(begin)}>
    {#each COLOURS as side (side)}
      <label class="field">
        {t(`side-${side}`)}
        <select required bind:value={players[side]}>
          <option value="" disabled>{t('lobby-choose-member')}</option>
          {#each groups as [label, some] (label)}
            <optgroup label={t(label)}>
              {#each some as { id, name } (id)}
                <option value={id} disabled={id === players[opponent(side)]}>{name}</option>
              {/each}
            </optgroup>
          {/each}
        </select>
      </label>
    {/each}
    <ClockChoice bind:initial={choice.initial} bind:increment={choice.increment} />
    <p class="muted">{t('lobby-set-up-about')}</p>
    <Refusal message={attempt.problem ?? members.problem} />
    <button class="primary" aria-disabled={attempt.busy}>{t('start-game')}</button>
  </form>
</Dialog>
