<!-- The page for the address, chosen once for each visit: a page may rename its own address. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import GamePage from './game/GamePage.svelte';
  import StartPage from './game/StartPage.svelte';
  import HomePage from './home/HomePage.svelte';
  import { language } from './language.svelte';
  import { route } from './router.svelte';
  import { storage } from './storage/status.svelte';
  import Problem from './ui/Problem.svelte';
  import { reloadAfterUpgrade } from './offline/install';
  import { t } from './words';

  const setLink = (): Promise<{ default: Component }> => import('./club/homework/LinkPage.svelte');

  /** The pages that a first game does without are loaded when they are asked for. */
  const LATER: Partial<Record<string, () => Promise<{ default: Component }>>> = {
    'room/ID': () => import('./club/games/AnyRoomPage.svelte'),
    learn: () => import('./learn/LearnPage.svelte'),
    'learn/set': setLink,
    'learn/result': setLink,
    'learn/ID': () => import('./learn/LearnScreen.svelte'),
    analysis: () => import('./library/OpenPage.svelte'),
    'analysis/ID': () => import('./library/AnalysisPage.svelte'),
    library: () => import('./library/LibraryPage.svelte'),
    'library/ID': () => import('./library/CollectionPage.svelte'),
    club: () => import('./club/entrance/ClubsPage.svelte'),
    'club/ID': () => import('./club/ClubPage.svelte'),
    rules: () => import('./learn/RulesPage.svelte'),
    position: () => import('./editor/EditorPage.svelte'),
  };

  const [section, id] = route.parts;
  const path = route.parts.join('/');
  const later = LATER[path] ?? (id ? LATER[`${section ?? ''}/ID`] : undefined);
  let Loaded = $state.raw<Component | null>(null);
  let problem = $state(later ? null : t('no-such-page'));

  const loading = later && Promise.all([later(), language.complete()]);
  loading?.then(
    ([module]) => (Loaded = module.default),
    () => {
      // A page that has only just been loaded is no old one, and reloading it would never end.
      if (route.visit > 0 && !storage.failing) void reloadAfterUpgrade();
      else problem = t('page-not-loaded');
    },
  );
</script>

{#if path === ''}
  <HomePage />
{:else if path === 'play/local' || path === 'play/computer'}
  <StartPage computer={id === 'computer'} />
{:else if section === 'game' && id}
  <GamePage {id} />
{:else if Loaded}
  <Loaded />
{:else}
  <Problem message={problem} />
{/if}
