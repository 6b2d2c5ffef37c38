<script lang="ts">
  import { ask } from '../../api/client.svelte';
  import { randomHex } from '../../random';
  import { remembered, route } from '../../router.svelte';
  import { chosenRules } from '../../settings.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../words';
  import { clubAddress } from '../address';
  import { Attempt } from '../attempt.svelte';
  import { keepKey } from '../keys';
  import Refusal from '../Refusal.svelte';
  import ClubRules from '../settings/ClubRules.svelte';
  import NameField from '../settings/NameField.svelte';

  let isOpen = $state(false);
  let name = $state('');
  let organiser = $state('');
  let rules = $state(chosenRules());
  /** Drawn here and kept through a reload, so that a lost answer does not make a second club. */
  const drawn = remembered<string>('founder', '');
  const attempt = new Attempt();

  async function create(): Promise<void> {
    drawn.value ||= randomHex(16);
    const { id, token } = await ask('clubs', { name, organiser, rules, token: drawn.value });
    drawn.value = '';
    const person = { member: '', name: organiser, clubName: name, isOrganiser: true };
    keepKey({ club: id, token, ...person, used: 0, isBackedUp: false });
    route.go(`${clubAddress(id, 'members')}#${token}`);
  }
</script>

<button onclick={() => (isOpen = true)}>{t('club-new')}</button>

{#if isOpen}
  <Dialog title={t('club-new')} onclose={() => (isOpen = false)}>
    <form class="column" onsubmit={attempt.submits(create)}>
      <NameField label={t('club-name')} bind:value={name} />
      <NameField label={t('club-your-name')} bind:value={organiser} />
      <ClubRules bind:value={rules} />
      <Refusal message={attempt.problem} />
      <button class="primary" aria-busy={attempt.busy}>{t('club-create')}</button>
    </form>
  </Dialog>
{/if}
