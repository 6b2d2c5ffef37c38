<script lang="ts">
  import type { MemberId } from '../../api/types';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../words';
  import { clubAddress } from '../address';
  import { Attempt } from '../attempt.svelte';
  import Refusal from '../Refusal.svelte';
  import PlayerPicker from './PlayerPicker.svelte';
  import { isDraft } from './seating';
  import type { TournamentProps } from './tournament.svelte';

  const { tournament, view, onclose }: TournamentProps & { onclose: () => void } = $props();
  const { session } = $derived(tournament);
  // svelte-ignore state_referenced_locally
  const members = session.live('GET clubs/{club}/members', () => ({}));
  const attempt = new Attempt();
  let chosen = $state.raw<MemberId[]>([]);

  const playing = $derived(view.players.filter((it) => !it.withdrawn).map((it) => it.member));
  const others = $derived(members.value?.filter(({ id }) => !playing.includes(id)));
  /** Before its first round starts, a round robin's table can be made again for more players. */
  const mayRemake = $derived(attempt.reason === 'table_full' && view.round === 1 && isDraft(view));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const remakes = mayRemake;
    void attempt.run(async () => {
      if (remakes) await tournament.unpair(1);
      for (const member of chosen) {
        await tournament.enter(member);
        chosen = chosen.filter((other) => other !== member);
      }
      onclose();
    });
  }
</script>

<Dialog title={t('tournament-add-players')} {onclose}>
  <form class="column" {onsubmit}>
    {#if others}
      <PlayerPicker members={others} bind:chosen />
    {:else}
      <p>{members.problem ?? t('loading')}</p>
    {/if}
    <a href={clubAddress(session.key.club, 'members')}>{t('tournament-new-member')}</a>
    <Refusal message={attempt.problem} />
    <button class="primary" disabled={chosen.length === 0} aria-busy={attempt.busy}>
      {t(mayRemake ? 'tournament-unpair-and-enter' : 'tournament-enter')}
    </button>
  </form>
</Dialog>
