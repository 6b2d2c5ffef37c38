<script lang="ts">
  import { hasServer } from '../api/place';
  import { route } from '../router.svelte';
  import { link } from '../settings.svelte';
  import { t } from '../words';
  import Icon from './Icon.svelte';
  import type { Layout } from './viewport';

  /** `covers` has the first part of each address that belongs to a section. */
  const SECTIONS = [
    { name: 'play', path: '/', covers: ['', 'play', 'game', 'room'] },
    { name: 'learn', path: '/learn', covers: ['learn', 'rules'] },
    { name: 'analyse', path: '/analysis', covers: ['analysis', 'position'] },
    { name: 'library', path: '/library', covers: ['library'] },
    { name: 'club', path: '/club', covers: ['club'] },
  ] as const;

  const { layout }: { layout: Layout } = $props();
  const [part = ''] = route.parts;
  /** The bar above a phone's board has room for three, and a club needs a server. */
  const count = $derived(layout === 'top' ? 3 : hasServer ? 5 : 4);
</script>

<nav class={layout} aria-label={t('navigation')}>
  {#each SECTIONS.slice(0, count) as { name, path, covers } (name)}
    {const isCurrent = $derived(covers.some((covered) => covered === part))}
    <a class="button" href={link(path)} title={t(name)} aria-current={isCurrent && 'page'}>
      <Icon {name} /><span class={{ unseen: layout === 'top' }}>{t(name)}</span>
    </a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
  }
  a {
    flex-direction: column;
    gap: var(--space-0);
    padding: 0;
    background: none;
    color: var(--muted);
    font-size: var(--text-xs);
  }
  [aria-current='page'] {
    background: var(--tint);
    color: var(--accent);
  }
  .bottom {
    position: fixed;
    inset: auto 0 0;
    z-index: 5;
    height: var(--bottom-bar);
    background: var(--card);
    box-shadow: 0 0 0 1px var(--line);
  }
  .bottom a {
    flex: 1;
    background: none;
  }
  .top a {
    width: 2.375rem;
    min-height: 2.125rem;
  }
  .rail,
  .wide-rail {
    flex: 1;
    flex-direction: column;
    gap: var(--space-1);
  }
  .rail a {
    min-height: 3rem;
    font-weight: 500;
    letter-spacing: -0.03em;
  }
  .wide-rail a {
    flex-direction: row;
    justify-content: start;
    gap: var(--space-3);
    padding-inline: var(--space-3);
    font-size: var(--text-m);
  }
</style>
