<!-- Who is in the club in this tab, and their own link. -->
<script lang="ts">
  import { saveFile } from '../../export/files';
  import { randomHex } from '../../random';
  import { shareable } from '../../settings.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import CopyField from '../../ui/CopyField.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import Reach from '../../ui/Reach.svelte';
  import { t } from '../../words';
  import { personalAddress } from '../address';
  import { Attempt } from '../attempt.svelte';
  import { heldKey, keepKey, spareFor } from '../keys';
  import Refusal from '../Refusal.svelte';
  import type { SectionProps } from '../section';

  const { session, club }: SectionProps = $props();
  let isOpen = $state(false);
  let isBackedUp = $derived.by(() => {
    const key = heldKey(session.key);
    return club.role !== 'organiser' || !key || (key.isOrganiser && key.isBackedUp);
  });
  const url = $derived(shareable(personalAddress(session.key)));
  const attempt = new Attempt();

  function save(): void {
    saveFile('damier-club.txt', `${club.name}\n${club.your_name ?? ''}\n${url}\n`);
  }

  function noteBackedUp(): void {
    const key = heldKey(session.key);
    if (key) keepKey({ ...key, isBackedUp: true });
    isBackedUp = true;
    isOpen = false;
  }

  /** The new key is stored first. The frame goes over to it once the old one is refused. */
  async function replace(): Promise<void> {
    const key = heldKey(session.key);
    if (!key) return;
    const token = spareFor(key)?.token ?? randomHex(16);
    keepKey({ ...key, token, used: 0, isBackedUp: false });
    await session.ask('POST clubs/{club}/links', { links: [{ member: key.member, token }] });
  }
</script>

<p class="row muted">
  <b>{club.your_name}</b>
  <a class="button quiet" href="/club">{t('club-not-you')}</a>
  {#if isBackedUp}
    <button class="quiet" onclick={() => (isOpen = true)}>{t('club-your-link')}</button>
  {/if}
</p>
{#if !isBackedUp}
  <div class="card padded tinted">
    <p>{t('club-keep-link')}</p>
    <button class="primary" onclick={() => (isOpen = true)}>{t('club-keep-link-show')}</button>
  </div>
{/if}

{#if isOpen}
  <Dialog title={t('club-your-link')} onclose={() => (isOpen = false)}>
    <p>{t(club.role === 'organiser' ? 'club-your-link-organiser' : 'club-your-link-member')}</p>
    <QrCode text={url} />
    <div class="row">
      <CopyField label={t('club-your-link')} value={url} />
      <button class="small" onclick={save}>{t('download')}</button>
    </div>
    <Reach />
    {#if !isBackedUp}
      <button class="primary" onclick={noteBackedUp}>{t('club-link-kept')}</button>
    {:else if club.role === 'organiser'}
      <Confirm
        label={t('club-own-link-replace')}
        sure={t('members-replace-sure')}
        onconfirm={() => attempt.run(replace)}
      />
      <Refusal message={attempt.problem} />
    {/if}
  </Dialog>
{/if}

<style>
  p.row {
    column-gap: var(--space-3);
    overflow-wrap: anywhere;
  }
  .card {
    align-items: start;
  }
</style>
