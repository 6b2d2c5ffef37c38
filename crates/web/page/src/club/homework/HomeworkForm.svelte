<!-- Gives homework or, with `before`, changes or deletes it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { messageOf, withRetry } from '../../api/client.svelte';
  import type { HadByGroup, HomeworkView, TrainerSet } from '../../api/types';
  import { keyOf, MOST_ITEMS, MOST_TITLE_CHARS } from '../../learn/sets/items';
  import { SOURCES } from '../../learn/sets/sources';
  import { route } from '../../router.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import { t } from '../../words';
  import { clubAddress } from '../address';
  import { Attempt } from '../attempt.svelte';
  import Refusal from '../Refusal.svelte';
  import type { SectionProps } from '../section';
  import { refusal } from './courier.svelte';
  import LessonWork from './LessonWork.svelte';
  import Previews from './Previews.svelte';
  import SetWork from './SetWork.svelte';
  import ThemeWork from './ThemeWork.svelte';

  const KINDS = ['lessons', ...SOURCES, 'sets'] as const;
  type Kind = (typeof KINDS)[number];
  const DAYS_GIVEN = 7;

  const { session, club, before }: SectionProps & { before?: HomeworkView } = $props();
  const first = untrack(() => before);
  const rules = untrack(() => club.rules);

  function dayFromToday(days: number): string {
    const now = new Date();
    const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days);
    return new Date(day).toISOString().slice(0, 10);
  }

  let group = $state(first?.group ?? '');
  let due = $state(first?.due ?? dayFromToday(DAYS_GIVEN));
  const earliest = first ? '2000-01-01' : dayFromToday(0);
  let leavesOut = $state(!first?.repeats);
  /** Null keeps the work as it is. */
  let kind = $state<Kind | null>(first ? null : 'puzzles');
  let set = $state.raw<TrainerSet | null>(first?.set ?? null);
  let isChoosing = $state(false);
  let typedTitle = $state<string | null>(first?.set.title ?? null);
  const attempt = new Attempt();
  let problem = $state<string | null>(null);

  // svelte-ignore state_referenced_locally
  const members = session.live('GET clubs/{club}/members', () => ({}));
  const groups = $derived.by(() => {
    const pupils = (members.value ?? []).filter(({ role }) => role === 'member');
    const names = [...pupils.map(({ group }) => group), first?.group].filter(Boolean);
    return [...new Set(names.map(String))].sort((a, b) => a.localeCompare(b));
  });

  /** Not live: after a lost answer the same work must be sent again, and not be chosen afresh. */
  let had = $state.raw<HadByGroup | null>(null);
  $effect(() => {
    const request = { group: group || null, except: first?.id ?? null };
    const asking = new AbortController();
    const ask = (): Promise<HadByGroup> => session.ask('GET clubs/{club}/homework/had', request);
    untrack(() => withRetry(ask, asking.signal)).then(
      (answer) => (had = answer ?? had),
      (error: unknown) => (problem = messageOf(error)),
    );
    return () => asking.abort();
  });

  const items = $derived(set?.items ?? []);
  const repeated = $derived(items.filter((item) => had?.items[keyOf(item)]).length);
  const title = $derived(
    typedTitle ??
      Array.from(set?.title ?? '')
        .slice(0, MOST_TITLE_CHARS)
        .join(''),
  );

  function onchange(chosen: TrainerSet | null): void {
    isChoosing = chosen === null;
    problem = null;
    if (chosen) set = chosen;
  }

  function choose(other: Kind): void {
    kind = other;
    set = null;
    isChoosing = false;
  }

  function show(id: string): void {
    route.go(clubAddress(club.id, 'homework', id), { replace: true });
  }

  async function save(): Promise<void> {
    if (isChoosing) return;
    const fits = items.length > 0 && items.length <= MOST_ITEMS;
    problem = fits ? null : t('homework-choose-work', { most: MOST_ITEMS });
    if (!set || !fits) return;
    const request = {
      set: { title, rules: set.rules, items },
      group: group || null,
      due,
      repeats: !leavesOut,
    };
    const { id } = await (first
      ? session.ask('POST clubs/{club}/homework/{id}', { ...request, id: first.id })
      : session.ask('POST clubs/{club}/homework', request));
    show(id);
  }

  async function erase(id: string): Promise<void> {
    await session.ask('POST clubs/{club}/homework/{id}/delete', { id }).catch((error: unknown) => {
      // An earlier try, whose answer was lost, may have deleted it.
      if (refusal(error).reason !== 'no_such_homework') throw error;
    });
    show('');
  }
</script>

<div class="cards">
  <form class="card padded" onsubmit={attempt.submits(save)}>
    <h2>{t(first ? 'homework-change-title' : 'homework-give')}</h2>
    <div class="row pair">
      <label class="field">
        {t('homework-group')}
        <select bind:value={group}>
          <option value="">{t('homework-everyone')}</option>
          {#each groups as name (name)}<option value={name}>{name}</option>{/each}
        </select>
      </label>
      <label class="field">
        {t('homework-day')}
        <input type="date" required min={earliest} max="2999-12-31" bind:value={due} />
      </label>
    </div>
    {#if kind === null}
      <button type="button" onclick={() => choose('puzzles')}>{t('homework-other-work')}</button>
    {:else}
      <label class="field">
        {t('homework-work')}
        <select bind:value={() => kind ?? 'puzzles', choose}>
          {#each KINDS as option (option)}
            <option value={option}>{t(`sets-source-${option}`)}</option>
          {/each}
        </select>
      </label>
      {#if kind === 'sets'}
        <SetWork {onchange} />
      {:else if had && kind === 'lessons'}
        <LessonWork {rules} {had} {onchange} />
      {:else if had && kind !== 'lessons'}
        {#key kind}<ThemeWork source={kind} {rules} {had} {onchange} />{/key}
      {/if}
      {#if first}<p class="muted">{t('homework-other-work-about')}</p>{/if}
    {/if}
    {#if repeated > 0}
      <div>
        <p class="muted">{t('homework-repeated', { count: repeated })}</p>
        <Checkbox label={t('homework-leave-out')} bind:checked={leavesOut} />
      </div>
    {/if}
    <label class="field">
      {t('sets-title')}
      <input
        required
        maxlength={MOST_TITLE_CHARS}
        autocomplete="off"
        bind:value={() => title, (typed: string) => (typedTitle = typed)}
      />
    </label>
    {#if had?.pupils === 0}<p class="muted">{t('homework-no-pupils')}</p>{/if}
    <Refusal message={problem ?? attempt.problem} />
    <button class="primary" aria-busy={attempt.busy} aria-disabled={isChoosing}>
      {t(first ? 'homework-save' : 'homework-give-it')}
    </button>
  </form>
  <div class="column">
    {#if first}
      <section class="card padded">
        <p class="muted">{t('homework-delete-about')}</p>
        <Confirm
          label={t('homework-delete')}
          sure={t('homework-delete-sure')}
          onconfirm={() => void attempt.run(() => erase(first.id))}
        />
      </section>
    {/if}
    {#if items.length > 0}
      <section class="card padded" aria-busy={isChoosing}>
        <h2>{t('homework-content')}</h2>
        <Previews {items} />
      </section>
    {/if}
  </div>
</div>

<style>
  .pair {
    gap: var(--space-3);
  }
  .pair > label {
    flex: 1 1 9rem;
    min-width: 0;
  }
</style>
