<!-- Puzzles, drills or endings by theme and strength, none of which the group has had. -->
<script lang="ts">
  import { messageOf } from '../../api/client.svelte';
  import type { HadByGroup, Rules, TrainerSet } from '../../api/types';
  import { randomSeed } from '../../learn/schedule';
  import { MOST_ITEMS } from '../../learn/sets/items';
  import { itemsOf, type Source, STRENGTHS, themesOf } from '../../learn/sets/sources';
  import ThemeChoice from '../../learn/sets/ThemeChoice.svelte';
  import Choices from '../../ui/Choices.svelte';
  import { t } from '../../words';
  import Refusal from '../Refusal.svelte';
  import { freshItems } from './fresh';

  const COUNTS = [3, 6, 12, MOST_ITEMS];

  interface Props {
    source: Source;
    rules: Rules;
    had: HadByGroup;
    /** Null while it is being chosen. */
    onchange: (set: TrainerSet | null) => void;
  }
  const { source, rules, had, onchange }: Props = $props();

  let theme = $state('');
  let strength = $state(1);
  let count = $state(6);
  let offset = $state(randomSeed());
  let problem = $state<string | null>(null);
  const title = $derived(
    themesOf(source, rules).find((one) => one.theme === theme)?.title ?? t(`sets-source-${source}`),
  );

  $effect(() => {
    const choice = { source, theme, strength, rules };
    const [first, named] = [offset, title];
    // A drill is made for each one that is asked for.
    const size = source === 'drills' ? count : MOST_ITEMS;
    let isCurrent = true;
    onchange(null);
    const batch = (number: number): ReturnType<typeof itemsOf> =>
      itemsOf(choice, first + number * size, size);
    void freshItems(batch, count, had.items)
      .catch(messageOf)
      .then((items) => {
        if (!isCurrent) return;
        problem = typeof items === 'string' ? items : null;
        onchange({
          title: named,
          rules: choice.rules,
          items: typeof items === 'string' ? [] : items,
        });
      });
    return () => (isCurrent = false);
  });
</script>

<ThemeChoice {source} {rules} bind:theme />
<Choices
  legend={t('sets-strength')}
  quiet
  options={STRENGTHS}
  label={(option: number) => t(`sets-strength-${option}`)}
  bind:value={strength}
/>
<Choices legend={t('homework-how-many')} options={COUNTS} label={String} bind:value={count} />
<Refusal message={problem} />
<button type="button" onclick={() => (offset += MOST_ITEMS)}>{t('homework-others')}</button>
