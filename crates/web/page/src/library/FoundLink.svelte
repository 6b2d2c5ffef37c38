<!-- A game that was found. It opens where it matched. -->
<script lang="ts">
  import { particularsOf, titleOf } from '../analysis/kept';
  import { t } from '../words';
  import { gameAddress } from './query';
  import type { FoundGame } from './types';

  const { game }: { game: FoundGame & { id: string } } = $props();
  const details = $derived([
    particularsOf(game.tags),
    game.ply > 0
      ? t('search-after', { count: Math.ceil(game.ply / 2) })
      : t('game-moves', { count: Math.ceil(game.plies / 2) }),
    game.turned ? t('search-turned') : '',
  ]);
</script>

<a class="item" href={gameAddress(game)}>
  <b>{titleOf(game.tags)}</b>
  <span class="muted">{details.filter(Boolean).join(' · ')}</span>
</a>

<style>
  a {
    display: grid;
    flex: 1;
    padding: var(--space-2);
    border-radius: var(--radius);
    line-height: 1.25;
    text-decoration: none;
  }
  b {
    font-weight: 600;
  }
</style>
