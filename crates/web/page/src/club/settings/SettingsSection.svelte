<script lang="ts">
  import type { Club, Rules } from '../../api/types';
  import { route } from '../../router.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../words';
  import { askClub } from '../ask';
  import { Attempt } from '../attempt.svelte';
  import { forgetKeys } from '../keys';
  import Refusal from '../Refusal.svelte';
  import type { SectionProps } from '../section';
  import ClubRules from './ClubRules.svelte';
  import { Edits } from './edits.svelte';
  import NameField from './NameField.svelte';
  import SaveButton from './SaveButton.svelte';

  const { session, club }: SectionProps = $props();
  const edits = new Edits<Club>(() => club);
  const [saving, deleting] = [new Attempt(), new Attempt()];
  let isAsking = $state(false);
  let typedName = $state('');

  const save = (): Promise<void> =>
    edits.save((changes) => session.ask('POST clubs/{club}', changes));

  async function remove(): Promise<void> {
    const { key } = session;
    await askClub(key, 'POST clubs/{club}/delete', { name: typedName });
    forgetKeys(key.club, () => true);
    route.go('/club', { replace: true });
  }
</script>

<div class="cards">
  <form class="card padded" onsubmit={saving.submits(save)}>
    <NameField
      label={t('club-name')}
      bind:value={() => edits.get('name'), (name: string) => edits.set('name', name)}
    />
    <ClubRules bind:value={() => edits.get('rules'), (rules: Rules) => edits.set('rules', rules)} />
    <div>
      <Checkbox
        label={t('club-chat')}
        bind:checked={() => edits.get('chat'), (chat: boolean) => edits.set('chat', chat)}
      />
      <p class="muted">{t('club-chat-about')}</p>
    </div>
    <SaveButton attempt={saving} isSaved={edits.isSaved} />
  </form>
  <section class="card padded">
    <h2>{t('club-delete')}</h2>
    <p class="muted">{t('club-delete-about')}</p>
    <div class="row">
      <button onclick={() => (isAsking = true)}>{t('club-delete')}…</button>
    </div>
  </section>
</div>

{#if isAsking}
  <Dialog title={t('club-delete')} onclose={() => (isAsking = false)}>
    <form class="column" onsubmit={deleting.submits(remove)}>
      <p>{t('club-delete-about')}</p>
      <NameField label={t('club-delete-type', { name: club.name })} bind:value={typedName} />
      <Refusal message={deleting.problem} />
      <button class="primary" aria-busy={deleting.busy}>{t('club-delete-sure')}</button>
    </form>
  </Dialog>
{/if}
