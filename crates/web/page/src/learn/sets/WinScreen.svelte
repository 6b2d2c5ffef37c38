<!-- "Find the win", from the question to the last move. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import BestMoveCard from '../../coach/BestMoveCard.svelte';
  import ControlledBoard from '../../coach/ControlledBoard.svelte';
  import MoveInput from '../../coach/MoveInput.svelte';
  import { remembered } from '../../router.svelte';
  import Spoken from '../../ui/Spoken.svelte';
  import Stage from '../../ui/Stage.svelte';
  import Strip from '../../ui/Strip.svelte';
  import { t } from '../../words';
  import { themeNote } from './themes.svelte';
  import type { WinAttempt } from './win-attempt.svelte';

  interface Props {
    attempt: WinAttempt;
    heading: string;
    aside: string;
    /** The way on, once there is an answer. */
    next: Snippet<[over: boolean]>;
    /** A puzzle's, which is told once it is over. */
    theme: string | null | undefined;
    answered: boolean;
  }
  const { attempt, heading, aside, next, theme, answered }: Props = $props();

  const turned = remembered<boolean>('turned', false);
  const { exercise, side, over } = $derived(attempt);
</script>

<Stage
  kind="task"
  title={t('title', { page: heading })}
  rules={attempt.turn.rules}
  onflip={() => (turned.value = !turned.value)}
>
  {#snippet top()}<Strip {heading} {aside} />{/snippet}
  {#snippet board()}
    <ControlledBoard board={exercise.board} flipped={(side === 'black') !== turned.value} />
  {/snippet}

  <BestMoveCard {exercise}>
    {#if over}
      {const note = $derived(theme ? themeNote(theme) : undefined)}
      {#if note}<p><b>{note.title}.</b> {note.about}</p>{/if}
      <p class="muted"><Spoken text={attempt.line.map(({ text }) => text).join(' ')} /></p>
    {/if}
  </BestMoveCard>
  <div class="row way-on">
    {#if !over}<button onclick={() => attempt.giveUp()}>{t('show-move')}</button>{/if}
    {#if answered}{@render next(over)}{/if}
    {#if !over}<MoveInput {side} onmove={(text: string) => exercise.board.type(text)} />{/if}
  </div>
</Stage>
