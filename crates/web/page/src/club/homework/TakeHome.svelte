<!-- The ways to take homework out of the club: a link, and a file. -->
<script lang="ts">
  import Download from '../../export/Download.svelte';
  import ShareLink from '../../export/ShareLink.svelte';
  import { t } from '../../words';
  import { fileName, homeAddress, homeFile } from './take-home';

  const { code, title, site }: { code: string; title: string; site: string | null } = $props();
</script>

{#snippet file()}
  <p>{t('homework-file-about')}</p>
  <Download name={fileName(title)} content={() => homeFile(code)} class={site ? '' : 'primary'}>
    {t('homework-file')}
  </Download>
{/snippet}

{#if !site}{@render file()}{/if}
<p>{t(site ? 'homework-link-about' : 'homework-link-needs-server')}</p>
<ShareLink address={homeAddress(code, site)} label={t('homework-link')} {title} />
{#if site}
  <a class="button" href={homeAddress(code, site)} target="_blank" rel="noreferrer">
    {t('homework-open-there')}
  </a>
  {@render file()}
{/if}
