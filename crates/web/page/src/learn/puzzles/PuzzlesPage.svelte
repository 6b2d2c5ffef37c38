<!-- /learn/puzzles: combinations that fit the learner. ?number=, ?theme= and ?daily choose. -->
<script lang="ts">
  import { importer } from '../../analysis/importer.svelte';
  import { ask, messageOf, withRetry } from '../../api/client.svelte';
  import { lifetime } from '../../api/lifetime';
  import type { PuzzleView } from '../../api/types';
  import ExportDialog from '../../export/ExportDialog.svelte';
  import { route } from '../../router.svelte';
  import { currentRules, link } from '../../settings.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Problem from '../../ui/Problem.svelte';
  import { t } from '../../words';
  import PuzzleScreen from './PuzzleScreen.svelte';
  import { dailyPuzzle, firstTry, puzzleStanding, recordPuzzle, type Standing } from './standing';

  const rules = currentRules();
  const signal = lifetime();
  const theme = route.query.get('theme') || undefined;
  const skipped: number[] = [];
  let puzzle = $state.raw<PuzzleView | null>(null);
  let isDaily = $state(false);
  let wasTried = $state(false);
  let standing = $state.raw<Standing | null>(null);
  /** What this puzzle did to the rating. Null until it is answered, and at a second try. */
  let change = $state<number | null>(null);
  let problem = $state<string | null>(null);
  let trouble = $state('');
  let exporting = $state<{ flipped: boolean } | null>(null);

  async function pose(number: string | null, daily = false): Promise<void> {
    const find = async (): Promise<[Standing, PuzzleView, isDaily: boolean]> => {
      const today = daily ? await dailyPuzzle(rules) : null;
      const now = await puzzleStanding({ theme, skipped });
      const chosen = number || String(today?.number ?? now.next);
      // An address from an earlier day keeps its puzzle.
      if (today && String(today.number) === chosen) return [now, today, true];
      return [now, await ask('puzzles/{number}', { number: chosen, rules }), false];
    };
    try {
      const found = await withRetry(find, signal);
      if (!found) return;
      [standing, puzzle, isDaily] = found;
      wasTried = firstTry(puzzle.number) !== undefined;
      change = null;
      trouble = '';
      skipped.push(puzzle.number);
      const chosen = {
        number: puzzle.number,
        ...(theme && { theme }),
        ...(isDaily && { daily: 1 }),
      };
      route.rename(link('/learn/puzzles', { rules, ...chosen }));
    } catch (error) {
      problem = messageOf(error);
    }
  }
  void pose(route.query.get('number'), route.query.has('daily'));

  async function record(answered: PuzzleView, right: boolean): Promise<void> {
    if (firstTry(answered.number) !== undefined) return;
    recordPuzzle(answered.number, right);
    const before = standing;
    const after = await withRetry(puzzleStanding, signal).catch(() => null);
    if (!after || puzzle !== answered) return;
    standing = after;
    change = before && after.tried > before.tried ? after.rating - before.rating : null;
  }

  const pdnOf = ({ number }: PuzzleView): Promise<string> =>
    ask('puzzles/pdn', { numbers: String(number), rules });

  async function analyse(solved: PuzzleView): Promise<void> {
    await pdnOf(solved).then(
      (text) => importer.open(text),
      (error: unknown) => (trouble = messageOf(error)),
    );
  }
</script>

{#if puzzle && standing && !problem}
  {const shown = $derived(puzzle)}
  {const name = $derived(t('puzzle-number', { number: String(shown.number) }))}
  {const asked = $derived(shown.theme_notes.find((note) => note.theme === theme))}
  {const signed = $derived(change ? ` (${change > 0 ? '+' : '−'}${Math.abs(change)})` : '')}
  <PuzzleScreen
    puzzle={shown}
    {rules}
    heading={isDaily ? t('puzzle-daily') : (asked?.title ?? name)}
    aside={standing.history.length > 0
      ? t('puzzle-your-rating', { rating: `${standing.rating}${signed}` })
      : undefined}
    onanswer={(right: boolean) => void record(shown, right)}
  >
    {#snippet tools(flipped: boolean)}
      <IconButton icon="export" label={t('export')} onclick={() => (exporting = { flipped })} />
    {/snippet}
    {#snippet skip()}<button onclick={() => pose(null)}>{t('puzzle-skip')}</button>{/snippet}
    {#snippet next(over: boolean)}
      {#if over}<button onclick={() => analyse(shown)}>{t('analyse')}</button>{/if}
      <button class={{ primary: over }} onclick={() => pose(null)}>
        {t(over ? 'puzzle-next' : 'puzzle-skip')}
      </button>
    {/snippet}

    {#if trouble}<p class="error">{trouble}</p>{/if}
    <p class="muted">
      {t('puzzle-estimate', { name, rating: String(shown.rating) })}
      {#if wasTried}{t('puzzle-again')}{/if}
      <a href={link('/learn/lessons', { rules, about: shown.themes[0] ?? '' })}>
        {t('puzzle-lesson')}
      </a>
    </p>
  </PuzzleScreen>
  {#if exporting}
    <ExportDialog
      pdn={() => pdnOf(shown)}
      {name}
      subject={{ rules, fen: shown.fen }}
      routes={shown.steps.slice(0, 1).map(({ played }) => played.route)}
      flipped={exporting.flipped}
      onclose={() => (exporting = null)}
    />
  {/if}
{:else}
  <Problem message={problem} />
{/if}
