<!-- The link that takes a pupil's answers to their trainer, or to their club. -->
<script lang="ts">
  import { messageOf } from '../../api/client.svelte';
  import ShareLink from '../../export/ShareLink.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../words';
  import type { Homework } from './homework.svelte';
  import { titleOf } from './items';
  import { codeOf, resultAddress } from './links';

  const { homework, onclose }: { homework: Homework; onclose: () => void } = $props();
  const { set, work, handout } = $derived(homework);
</script>

<Dialog title={t('sets-result-link')} {onclose}>
  <p>{t('sets-result-link-about')}</p>
  {#await codeOf(set, work, handout) then code}
    {const address = $derived(resultAddress(code, set.rules, handout))}
    <ShareLink
      {address}
      label={t('sets-result-link')}
      title={`${work.name} · ${titleOf(set)}`}
      hint={t(handout ? 'homework-paste-in-club' : 'sets-paste-anywhere')}
    />
    {#if address.startsWith('http')}
      <!-- Another tab, so that this one stays if the club's server is not there. -->
      <a class="button" href={address} target="_blank" rel="noreferrer">
        {t('homework-at-the-club')}
      </a>
    {/if}
  {:catch error}
    <p class="error" role="alert">{messageOf(error)}</p>
  {/await}
</Dialog>
