<!-- A lesson's idea, shown step by step. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { LessonFrame, Rules } from '../../api/types';
  import { RouteAnimation } from '../../board/animation.svelte';
  import Board from '../../board/Board.svelte';
  import { colourAt, piecesOf } from '../../board/pieces';
  import { Playback } from '../../board/playback.svelte';
  import type { Arrow, Scene } from '../../board/scene';
  import Status from '../../coach/Status.svelte';
  import { remembered } from '../../router.svelte';
  import { arrowsAreTaken } from '../../ui/keys';
  import Stage from '../../ui/Stage.svelte';
  import Strip from '../../ui/Strip.svelte';
  import { t } from '../../words';
  import { squaresIn } from './named-squares';

  interface Props {
    frames: LessonFrame[];
    rules: Rules;
    heading: string;
    onend: () => void;
  }
  const { frames, rules, heading, onend }: Props = $props();

  const turned = remembered<boolean>('turned', false);
  const index = remembered<number>('frame', 0);
  const animation = new RouteAnimation();
  const line = new Playback(animation);
  const frame = $derived(frames[index.value]);
  const isLast = $derived(index.value >= frames.length - 1);

  const scene = $derived.by((): Scene => {
    if (animation.scene) return animation.scene;
    if (line.last) return { pieces: piecesOf(line.last.fen), trail: line.last.route };
    const { fen = '', text = '', arrows = [] } = frame ?? {};
    const pieces = piecesOf(fen);
    // The sides take turns, and the learner has White.
    const ownParity = colourAt(pieces, arrows[0]?.route[0] ?? 0) === 'white' ? 0 : 1;
    // Green is for moves that are made, not for a try that fails.
    const own = frame?.plies.length ? 'required' : 'hint';
    const drawn = arrows.map((arrow, ply): Arrow => ({
      ...arrow,
      tone: ply % 2 === ownParity ? own : 'yours',
    }));
    const trail = drawn.length > 0 ? undefined : frames[index.value - 1]?.plies.at(-1)?.route;
    return { pieces, arrows: drawn, trail, named: squaresIn(text) };
  });

  function stop(): void {
    line.clear();
    animation.finish();
  }

  function forward(): void {
    if (!frame || isLast) return;
    stop();
    line.play({ fen: frame.fen, route: [] }, frame.plies, () => line.clear(), 0);
    index.value += 1;
  }

  function back(): void {
    stop();
    index.value = Math.max(0, index.value - 1);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (arrowsAreTaken(event)) return;
    if (event.key === 'ArrowRight') forward();
    if (event.key === 'ArrowLeft') back();
  }

  onDestroy(stop);
</script>

<svelte:window {onkeydown} />

<Stage
  kind="task"
  title={t('title', { page: heading })}
  {rules}
  onflip={() => (turned.value = !turned.value)}
>
  {#snippet top()}
    <Strip {heading} aside={t('lesson-step', { step: index.value + 1, steps: frames.length })} />
  {/snippet}
  {#snippet board()}<Board {scene} flipped={turned.value} onsquare={forward} />{/snippet}
  <section class="filling"><Status text={frame?.text ?? ''} /></section>
  <div class="row way-on">
    <button aria-disabled={index.value === 0} onclick={back}>{t('lesson-back')}</button>
    <button class="primary" onclick={isLast ? onend : forward}>
      {t(isLast ? 'course-your-turn' : 'lesson-next')}
    </button>
  </div>
</Stage>
