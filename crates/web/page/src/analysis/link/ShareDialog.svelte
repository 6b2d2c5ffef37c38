<!-- A link to the game with its notes, at the move in view. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { messageOf } from '../../api/client.svelte';
  import ShareLink from '../../export/ShareLink.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../words';
  import type { Node } from '../tree.svelte';
  import type { GameLink } from './game-link.svelte';

  interface Props {
    link: GameLink;
    title: string;
    shown: Node;
    onexport: () => void;
    onclose: () => void;
  }
  const { link, title, shown, onexport, onclose }: Props = $props();
  const writing = untrack(() => link.share());
</script>

<Dialog title={t('share')} {onclose}>
  {#await writing}
    <progress aria-label={t('loading')}></progress>
  {:then address}
    <p>
      {shown.move
        ? t('game-link-at', { move: `${shown.label}\u00a0${shown.text}` })
        : t('game-link-at-start')}
    </p>
    <ShareLink {address} label={t('game-link')} {title} hint={t('game-link-anywhere')} />
  {:catch error}
    <p class="error" role="alert">{messageOf(error)}</p>
    <button onclick={onexport}>{t('export')}</button>
  {/await}
</Dialog>
