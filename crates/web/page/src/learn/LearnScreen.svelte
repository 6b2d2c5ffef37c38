<!-- The page for an address under /learn/. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { route } from '../router.svelte';
  import Problem from '../ui/Problem.svelte';
  import { t } from '../words';
  import CardsPage from './cards/CardsPage.svelte';
  import ProgressPage from './cards/ProgressPage.svelte';
  import ClassPage from './ClassPage.svelte';
  import CountPage from './CountPage.svelte';
  import ExamPage from './course/ExamPage.svelte';
  import PlacementPage from './course/PlacementPage.svelte';
  import DrillsPage from './DrillsPage.svelte';
  import EndingsPage from './endings/EndingsPage.svelte';
  import LessonsPage from './course/LessonsPage.svelte';
  import PuzzlesPage from './puzzles/PuzzlesPage.svelte';
  import SetsPage from './sets/SetsPage.svelte';
  import SheetPage from './SheetPage.svelte';

  const PAGES = new Map<string, Component>([
    ['lessons', LessonsPage],
    ['placement', PlacementPage],
    ['exam', ExamPage],
    ['drills', DrillsPage],
    ['class', ClassPage],
    ['count', CountPage],
    ['puzzles', PuzzlesPage],
    ['sheet', SheetPage],
    ['endings', EndingsPage],
    ['cards', CardsPage],
    ['progress', ProgressPage],
    ['sets', SetsPage],
  ]);
  const Shown = PAGES.get(route.parts.slice(1).join('/'));
</script>

{#if Shown}<Shown />{:else}<Problem message={t('no-such-page')} />{/if}
