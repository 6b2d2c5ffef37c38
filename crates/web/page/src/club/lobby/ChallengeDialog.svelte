<script lang="ts">
  import ClockChoice from '../../game/ClockChoice.svelte';
  import Choices from '../../ui/Choices.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../words';
  import { Attempt } from '../attempt.svelte';
  import Refusal from '../Refusal.svelte';
  import type { ClubSession } from '../session.svelte';
  import { choice, chosenClock } from './clock.svelte';

  const SIDES = ['random', 'white', 'black'] as const;

  interface Props {
    session: ClubSession;
    opponent: { id: string; name: string };
    onclose: () => void;
  }
  const { session, opponent, onclose }: Props = $props();
  let side = $state<(typeof SIDES)[number]>('random');
  const attempt = new Attempt();

  async function send(): Promise<void> {
    const colour = side === 'random' ? null : side;
    const terms = { opponent: opponent.id, colour, clock: chosenClock() };
    await session.ask('POST clubs/{club}/challenges', terms);
    onclose();
    // That is where it waits for its answer.
    scrollTo(0, 0);
  }
</script>

<Dialog title={t('challenge-named', { name: opponent.name })} {onclose}>
  <form class="column" onsubmit={attempt.submits(send)}>
    <Choices
      legend={t('your-side')}
      options={SIDES}
      label={(option: string) => t(`side-${option}`)}
      bind:value={side}
    />
    <ClockChoice bind:initial={choice.initial} bind:increment={choice.increment} />
    <Refusal message={attempt.problem} />
    <button class="primary" aria-disabled={attempt.busy}>{t('challenge-send')}</button>
  </form>
</Dialog>
