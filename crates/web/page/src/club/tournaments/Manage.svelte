<!-- What an organiser seldom does: renaming, finishing early and deleting. -->
<script lang="ts">
  import { route } from '../../router.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../words';
  import { clubAddress } from '../address';
  import { Attempt } from '../attempt.svelte';
  import Refusal from '../Refusal.svelte';
  import { hasStandings, isDraft } from './seating';
  import type { TournamentProps } from './tournament.svelte';

  const { tournament, view, onclose }: TournamentProps & { onclose: () => void } = $props();
  const attempt = new Attempt();
  // svelte-ignore state_referenced_locally
  let name = $state(view.name);
  const lastRound = $derived(isDraft(view) ? view.round - 1 : view.round);

  async function finish(): Promise<void> {
    if (isDraft(view)) await tournament.unpair(view.round);
    await tournament.finish();
    onclose();
  }

  async function remove(): Promise<void> {
    const { session, id } = tournament;
    await session.ask('POST tournaments/{id}/delete', { id });
    route.go(clubAddress(session.key.club, 'tournaments'), { replace: true });
  }
</script>

<Dialog title={t('tournament-manage')} {onclose}>
  <form class="row" onsubmit={attempt.submits(() => tournament.rename(name).then(onclose))}>
    <label class="field">
      {t('tournament-name')}
      <input required maxlength="80" bind:value={name} />
    </label>
    <button>{t('rename')}</button>
  </form>
  {#if !view.finished && hasStandings(view)}
    <section>
      <Confirm
        label={t('tournament-finish')}
        sure={t('tournament-finish-sure')}
        onconfirm={() => void attempt.run(finish)}
      />
      <p class="muted">{t('tournament-finish-about', { round: lastRound })}</p>
    </section>
  {/if}
  <section>
    <Confirm
      label={t('tournament-delete')}
      sure={t('tournament-delete-sure')}
      onconfirm={() => void attempt.run(remove)}
    />
    <p class="muted">{t('tournament-delete-about')}</p>
  </section>
  <Refusal message={attempt.problem} />
</Dialog>

<style>
  form {
    align-items: end;
  }
  label {
    flex: 1;
  }
  section {
    display: grid;
    gap: var(--space-1);
  }
</style>
