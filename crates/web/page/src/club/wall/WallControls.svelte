<!-- In sight only while someone is at the wall's computer. A choice goes in the address. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { TournamentSummary } from '../../api/types';
  import { hasFullScreen, leaveFullScreen, toggleFullScreen } from '../../learn/sets/full-screen';
  import { route } from '../../router.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { t } from '../../words';
  import { type Topic, TOPICS } from './slides';

  const IDLE_MS = 5000;

  interface Props {
    tournaments: TournamentSummary[];
    topic: Topic;
    turn: (by: number) => void;
    paused: boolean;
    idle: boolean;
  }
  let { tournaments, topic, turn, paused = $bindable(), idle = $bindable() }: Props = $props();
  const chosen = $derived(tournaments.find(({ id }) => id === route.query.get('tournament')));

  let timer: ReturnType<typeof setTimeout> | undefined;

  function choose(name: string, value: string): void {
    const all = Object.entries({ ...Object.fromEntries(route.query), [name]: value });
    const query = new URLSearchParams(all.filter(([, it]) => it !== '' && it !== 'all')).toString();
    route.rename(location.pathname + (query && `?${query}`));
  }

  function use(): void {
    idle = false;
    clearTimeout(timer);
    timer = setTimeout(() => (idle = true), IDLE_MS);
  }

  /** A presenter's remote sends these too. */
  function onkeydown(event: KeyboardEvent): void {
    use();
    if (event.target instanceof HTMLSelectElement) return;
    if (['ArrowRight', 'PageDown'].includes(event.key)) turn(1);
    if (['ArrowLeft', 'PageUp'].includes(event.key)) turn(-1);
  }

  use();
  onDestroy(leaveFullScreen);
</script>

<svelte:window onpointermove={use} onpointerup={use} {onkeydown} />

<div class={['card row', { idle: idle && !paused }]}>
  <select
    class="small"
    aria-label={t('wall-tournament')}
    bind:value={() => chosen?.id ?? '', (id: string) => choose('tournament', id)}
  >
    <option value="">{t('wall-follow')}</option>
    {#each tournaments as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
  <select
    class="small"
    aria-label={t('wall-topic')}
    bind:value={() => topic, (to: Topic) => choose('show', to)}
  >
    {#each TOPICS as option (option)}
      <option value={option}>{t(`wall-slide-${option}`)}</option>
    {/each}
  </select>
  <IconButton icon="back" label={t('wall-previous')} data-steps onclick={() => turn(-1)} />
  <button class="small" aria-pressed={paused} onclick={() => (paused = !paused)}>
    {t('wall-hold')}
  </button>
  <IconButton icon="forward" label={t('wall-next')} data-steps onclick={() => turn(1)} />
  {#if hasFullScreen}
    <button class="small" onclick={toggleFullScreen}>{t('sets-full-screen')}</button>
  {/if}
</div>

<style>
  div {
    position: fixed;
    inset: auto var(--space-2) var(--space-2);
    z-index: 4;
    flex-direction: row;
    justify-content: center;
    width: fit-content;
    margin-inline: auto;
    border-color: var(--line);
    transition: opacity 0.4s;
  }
  .idle {
    opacity: 0;
    pointer-events: none;
  }

  select {
    max-width: 16rem;
  }
</style>
