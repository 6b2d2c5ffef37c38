<!-- A game as PDN, and the position in view as FEN or a picture. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import { messageOf } from '../api/client.svelte';
  import type { Subject } from '../api/types';
  import CopyField from '../ui/CopyField.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../words';
  import DiagramField from './DiagramField.svelte';
  import { saveFile } from './files';

  interface Props {
    pdn: () => Promise<string>;
    /** For the file. */
    name: string;
    subject: Subject;
    routes: readonly (readonly number[])[];
    flipped: boolean;
    onclose: () => void;
    children?: Snippet;
  }
  const { pdn, name, subject, routes, flipped, onclose, children }: Props = $props();
  let writing = $state.raw(untrack(() => pdn()));
</script>

<Dialog title={t('export')} {onclose}>
  <div class="field">
    {t('pdn')}
    {#await writing}
      <textarea readonly rows="4" aria-label={t('loading')}></textarea>
    {:then text}
      <CopyField label={t('pdn')} value={text} rows={4}>
        <button class="small" onclick={() => saveFile(`${name}.pdn`, text)}>{t('download')}</button>
      </CopyField>
    {:catch error}
      <p class="error">{messageOf(error)}</p>
      <button onclick={() => (writing = pdn())}>{t('try-again')}</button>
    {/await}
  </div>
  <div class="field">{t('fen')}<CopyField label={t('fen')} value={subject.fen} /></div>
  {#key writing}<DiagramField {subject} {routes} {flipped} />{/key}
  {@render children?.()}
</Dialog>
