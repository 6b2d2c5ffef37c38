<!-- Makes a link to the wall, and ends those that were made. -->
<script lang="ts">
  import { shareable } from '../../settings.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import CopyField from '../../ui/CopyField.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import Reach from '../../ui/Reach.svelte';
  import { t } from '../../words';
  import { clubAddress } from '../address';
  import { Attempt } from '../attempt.svelte';
  import Refusal from '../Refusal.svelte';
  import type { ClubSession } from '../session.svelte';

  interface Props {
    session: ClubSession;
    /** Without one, the wall follows whichever is being played. */
    tournament?: string;
    onclose: () => void;
  }
  const { session, tournament, onclose }: Props = $props();
  const attempt = new Attempt();
  let address = $state<string | null>(null);
  let hasEnded = $state(false);

  async function make(): Promise<void> {
    const { id, token } = await session.ask('POST clubs/{club}/wall-links', {});
    address = `${clubAddress(id, 'wall')}${tournament ? `?tournament=${tournament}` : ''}#${token}`;
    hasEnded = false;
  }

  async function endAll(): Promise<void> {
    await session.ask('POST clubs/{club}/wall-links/end', {});
    address = null;
    hasEnded = true;
  }
</script>

<Dialog title={t('wall')} {onclose}>
  <p>{t(tournament ? 'wall-of-one' : 'wall-of-any')}</p>
  {#if address}
    <a class="button primary" href={address} target="_blank" rel="noopener">{t('wall-open')}</a>
    <QrCode text={shareable(address)} />
    <div class="row"><CopyField label={t('wall-link')} value={shareable(address)} /></div>
    <Reach />
  {:else}
    <button class="primary" aria-busy={attempt.busy} onclick={() => attempt.run(make)}>
      {t('wall-make-link')}
    </button>
  {/if}
  <p class="muted">{t('wall-link-about')}</p>
  <Confirm
    label={t('wall-end-links')}
    sure={t('wall-end-links-sure')}
    onconfirm={() => void attempt.run(endAll)}
  />
  {#if hasEnded}<p role="status">{t('wall-links-ended')}</p>{/if}
  <Refusal message={attempt.problem} />
</Dialog>
