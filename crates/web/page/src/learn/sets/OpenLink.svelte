<!-- Opens pasted links, wherever they were made: a set, or any number of results. -->
<script lang="ts">
  import { ask, messageOf } from '../../api/client.svelte';
  import type { OpenedLink } from '../../api/types';
  import { route } from '../../router.svelte';
  import { t } from '../../words';
  import { titleOf } from './items';
  import { createSet, editorAddress } from './kept.svelte';
  import { addressOf, codeOf, linksIn, MOST_LINKS } from './links';
  import { keepResult } from './results';

  const MOST_FAULTS_TOLD = 3;

  /** `forTrainer` offers to keep a pasted set, which shows its answers. */
  const { forTrainer = false }: { forTrainer?: boolean } = $props();
  let text = $state('');
  let problem = $state<string | null>(null);
  let pasted = $state.raw<OpenedLink | null>(null);

  async function open(): Promise<void> {
    const texts = linksIn(text);
    pasted = null;
    problem = texts.length > MOST_LINKS ? t('sets-too-many-links', { most: MOST_LINKS }) : null;
    if (problem) return;
    const links: OpenedLink[] = [];
    const faults: string[] = [];
    for (const [index, code] of texts.entries()) {
      try {
        links.push(await ask('sets/read', { code }));
      } catch (error) {
        const message = messageOf(error);
        faults.push(
          texts.length > 1 ? t('sets-bad-link', { number: index + 1, message }) : message,
        );
      }
    }
    // A reply may quote the set's own link below the result.
    const results = links.filter(({ result }) => result);
    results.forEach(keepResult);
    const shown = results.at(-1) ?? links[0];
    if (shown && faults.length === 0) return show(shown, results.length);
    const added = results.length > 0 ? [t('sets-others-added', { count: results.length })] : [];
    problem = [...faults.slice(0, MOST_FAULTS_TOLD), ...added].join(' ');
  }

  async function show(opened: OpenedLink, results: number): Promise<void> {
    const { set, result, handout } = opened;
    if (result) {
      const code = results > 1 ? opened.code : await codeOf(set, result, handout);
      route.go(addressOf('result', { code, rules: set.rules }));
    } else if (forTrainer && !handout) pasted = opened;
    else route.go(addressOf('set', { code: opened.code, rules: set.rules }));
  }

  function onsubmit(event: Event): void {
    event.preventDefault();
    open().catch((error: unknown) => (problem = messageOf(error)));
  }

  /** A field of one line would drop the breaks, but one of several takes Enter for another. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.shiftKey) onsubmit(event);
  }
</script>

<form class="row" {onsubmit}>
  <textarea
    rows="1"
    aria-label={t('sets-paste')}
    placeholder={t('sets-paste-short')}
    autocomplete="off"
    spellcheck="false"
    bind:value={text}
    {onkeydown}></textarea>
  <button disabled={text.trim() === ''}>{t('sets-open')}</button>
</form>
{#if problem}<p class="error" role="alert">{problem}</p>{/if}
{#if pasted}
  {const { set, code } = $derived(pasted)}
  <div class="card tinted">
    <p role="status"><b>{titleOf(set)}</b> · {t('sets-count', { count: set.items.length })}</p>
    <div class="row">
      <a class="button small primary" href={addressOf('set', { code, rules: set.rules })}>
        {t('sets-work-through')}
      </a>
      <button
        class="small"
        onclick={() => route.go(editorAddress(createSet(set.rules, set.items, set.title)))}
      >
        {t('sets-keep')}
      </button>
    </div>
  </div>
{/if}

<style>
  form {
    flex-wrap: nowrap;
  }
  textarea {
    flex: 1;
    width: 0;
    padding-block: calc(var(--space-2) + var(--space-0));
    overflow: hidden;
    white-space: pre;
    resize: none;
  }
  p {
    overflow-wrap: anywhere;
  }
</style>
