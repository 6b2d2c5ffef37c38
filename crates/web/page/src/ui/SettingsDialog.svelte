<script lang="ts">
  import { language, LANGUAGE_TAGS, LANGUAGES, type LanguageTag } from '../language.svelte';
  import { route } from '../router.svelte';
  import { change, type Settings, settings, THEMES } from '../settings.svelte';
  import { reloadAfterUpgrade } from '../offline/install';
  import { t } from '../words';
  import Checkbox from './Checkbox.svelte';
  import Choices from './Choices.svelte';
  import Dialog from './Dialog.svelte';
  import HighlightsChoice from './HighlightsChoice.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const spokenBefore = language.tag;
  const loading = Promise.all([import('./StorageSection.svelte'), language.complete()]);

  function speak(tag: LanguageTag): void {
    change({ language: tag });
    // In turn, or the earlier language's later words could arrive last.
    loading.then(() => language.speak(tag)).catch(() => reloadAfterUpgrade());
  }

  function onimport(): void {
    if (settings.language && settings.language !== language.tag) speak(settings.language);
  }

  function close(): void {
    onclose();
    // What the server has said is asked for again, in the new language.
    if (language.tag !== spokenBefore) route.sync();
  }
</script>

<Dialog title={t('settings')} onclose={close}>
  <Choices
    legend={t('language')}
    options={LANGUAGE_TAGS}
    label={(tag: LanguageTag) => LANGUAGES[tag]}
    bind:value={() => settings.language ?? language.tag, speak}
  />
  <HighlightsChoice />
  <Choices
    legend={t('theme')}
    options={THEMES}
    label={(theme: string) => t(`theme-${theme}`)}
    bind:value={() => settings.theme, (theme: Settings['theme']) => change({ theme })}
  />
  <div class="row switches">
    <Checkbox
      label={t('numbers')}
      bind:checked={() => settings.numbers, (numbers: boolean) => change({ numbers })}
    />
    <Checkbox
      label={t('sound')}
      bind:checked={() => settings.sound, (sound: boolean) => change({ sound })}
    />
  </div>
  {#await loading then [{ default: StorageSection }]}
    <StorageSection {onimport} />
  {:catch}
    <p class="error">{t('page-not-loaded')}</p>
  {/await}
  <details>
    <summary>{t('keys')}</summary>
    <ul>
      {#each ['board', 'type', 'position', 'step', 'cancel'] as key (key)}<li>
          {t(`keys-${key}`)}
        </li>{/each}
    </ul>
  </details>
</Dialog>

<style>
  .switches {
    column-gap: var(--space-5);
  }
  ul {
    margin: 0;
    padding-left: var(--space-4);
    font-size: var(--text-s);
  }
</style>
