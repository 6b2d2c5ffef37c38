<!-- One set: its title and positions, and the ways to hand it out. Each change is kept at once. -->
<script lang="ts">
  import { messageOf } from '../../api/client.svelte';
  import type { Rules, SetItem } from '../../api/types';
  import { route } from '../../router.svelte';
  import { RULE_SETS } from '../../settings.svelte';
  import { same } from '../../storage/compare';
  import type { SavedSet } from '../../storage/records';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Page from '../../ui/Page.svelte';
  import { t } from '../../words';
  import BackLink from './BackLink.svelte';
  import ItemGrid from './ItemGrid.svelte';
  import { holds, keyOf, MOST_ITEMS, MOST_TITLE_CHARS, titleOf } from './items';
  import { createSet, editorAddress, saveSet } from './kept.svelte';
  import { addressOf, codeOf } from './links';
  import Picker from './Picker.svelte';
  import ShareLink from '../../export/ShareLink.svelte';
  import { itemsLike } from './sources';

  const { set }: { set: SavedSet } = $props();
  const { rules, items } = $derived(set);

  let dialog = $state<'add' | 'link' | null>(null);
  /** The last change, which can be undone until there is another, here or in another tab. */
  let last = $state.raw<{ said: string; before?: SetItem[]; after: SetItem[] } | null>(null);
  const news = $derived(last && same(last.after, items) ? last : null);
  /** What was swapped out is not offered again. */
  const swapped: SetItem[] = [];

  function change(after: SetItem[], said: string): void {
    last = { said, before: items, after };
    saveSet({ ...set, items: after });
  }

  function move(from: number, to: number): void {
    const moved = [...items];
    moved.splice(to, 0, ...moved.splice(from, 1));
    change(moved, t('sets-moved', { from: from + 1, to: to + 1 }));
  }

  function drop(item: SetItem): void {
    const index = items.findIndex((other) => keyOf(other) === keyOf(item));
    change(
      items.filter((_, at) => at !== index),
      t('sets-removed', { index: index + 1 }),
    );
  }

  async function swap(item: SetItem): Promise<void> {
    try {
      const others = (await itemsLike(item, rules)).filter((other) => !holds(items, other));
      const other = others.find((one) => !holds(swapped, one)) ?? others[0];
      const index = items.findIndex((one) => keyOf(one) === keyOf(item));
      if (index < 0) return;
      swapped.push(item);
      if (!other) last = { said: t('sets-none-like-it'), after: items };
      else
        change(
          items.map((one, at) => (at === index ? other : one)),
          t('sets-swapped', { index: index + 1 }),
        );
    } catch (error) {
      last = { said: messageOf(error), after: items };
    }
  }

  function copy(): void {
    const title = t('sets-copy-title', { title: titleOf(set) });
    route.go(
      editorAddress(createSet(rules, items, Array.from(title).slice(0, MOST_TITLE_CHARS).join(''))),
    );
  }
</script>

<Page title={t('title', { page: titleOf(set) })} {rules}>
  <BackLink />
  <h1 class="unseen">{titleOf(set)}</h1>
  <input
    class="title"
    aria-label={t('sets-title')}
    placeholder={t('sets-title')}
    maxlength={MOST_TITLE_CHARS}
    bind:value={() => set.title, (title: string) => saveSet({ ...set, title })}
  />
  <div class="row ways">
    <button class={{ primary: items.length === 0 }} onclick={() => (dialog = 'add')}>
      <Icon name="new" />{t('sets-add')}
    </button>
    {#if items.length > 0}
      <a class="button" href={editorAddress(set, 'sheet')}>{t('sets-sheet')}</a>
      <a class="button" href={editorAddress(set, 'projector')}>{t('sets-projector')}</a>
      <button class="primary" onclick={() => (dialog = 'link')}>
        <Icon name="link" />{t('sets-link')}
      </button>
    {:else}
      <select
        aria-label={t('rule-set')}
        bind:value={() => rules, (rules: Rules) => saveSet({ ...set, rules })}
      >
        {#each RULE_SETS as option (option)}<option value={option}>
            {t(`rules-${option}`)}
          </option>{/each}
      </select>
    {/if}
  </div>
  {#if items.length > MOST_ITEMS}
    <p class="error" role="alert">
      {t('sets-overfull', { most: MOST_ITEMS, count: items.length })}
    </p>
  {/if}
  <div class="row news">
    <p class="muted" role="status">
      {items.length > 0 ? `${t('sets-count', { count: items.length })}.` : t('sets-empty')}
      {news?.said}
    </p>
    {#if news?.before}
      {const { before } = $derived(news)}
      <button class="quiet" onclick={() => saveSet({ ...set, items: before ?? items })}>
        {t('editor-undo')}
      </button>
    {/if}
  </div>
  {#if items.length > 0}
    <ItemGrid {items} onmove={move} onswap={(item: SetItem) => void swap(item)} onremove={drop} />
    <div class="row"><button class="small" onclick={copy}>{t('sets-copy')}</button></div>
  {/if}
</Page>

{#if dialog === 'add'}
  <Picker
    {set}
    onchange={(after: SetItem[]) => saveSet({ ...set, items: after })}
    onclose={() => (dialog = null)}
  />
{:else if dialog === 'link'}
  <Dialog title={t('sets-link')} onclose={() => (dialog = null)}>
    {#await codeOf(set) then code}
      {const address = $derived(addressOf('set', { code, rules }))}
      <p>{t('sets-link-about')}</p>
      <ShareLink {address} label={t('sets-link')} title={titleOf(set)} />
      <div class="row ways">
        <a class="button small" href={address}>{t('class-try')}</a>
        <a class="button small" href={addressOf('result', { code, rules })}>{t('sets-results')}</a>
      </div>
    {:catch error}
      <p class="error" role="alert">{messageOf(error)}</p>
    {/await}
  </Dialog>
{/if}

<style>
  .title {
    font-size: var(--text-l) !important;
    font-weight: 700;
  }
  .ways {
    gap: var(--space-2);
  }
  .ways > * {
    flex: 1 1 8rem;
    padding-inline: var(--space-2);
  }
  /* It stays in view, since a change far down the set may need undoing. */
  .news {
    position: sticky;
    top: 0;
    z-index: 1;
    flex-wrap: nowrap;
    justify-content: space-between;
    min-height: 2.5rem;
    margin-block: calc(-1 * var(--space-3));
    background: var(--paper);
  }
</style>
