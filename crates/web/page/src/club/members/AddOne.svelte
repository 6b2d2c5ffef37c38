<script lang="ts">
  import { randomHex } from '../../random';
  import { plain } from '../../ui/search';
  import { t } from '../../words';
  import { Attempt } from '../attempt.svelte';
  import Refusal from '../Refusal.svelte';
  import NameField from '../settings/NameField.svelte';
  import GroupField from './GroupField.svelte';
  import RatingField from './RatingField.svelte';
  import { cardsAddress, type MembersProps } from './view';

  const { session, club, members, cards }: MembersProps = $props();
  let form: HTMLFormElement;
  let name = $state('');
  let group = $state('');
  let rating = $state<number | null>(null);
  let added = $state<{ id: string; name: string } | null>(null);
  const attempt = new Attempt();
  /** The same name is sent with the same token, so a second try adds nobody. */
  let tried = $state.raw({ name: '', token: '' });

  const namesake = $derived(members.find((one) => plain(one.name) === plain(name.trim())));

  async function add(): Promise<void> {
    if (tried.name !== name) tried = { name, token: randomHex(16) };
    const request = { ...tried, group, rating };
    const { id, token } = await session.ask('POST clubs/{club}/members', request);
    cards.keepFirst(id, token);
    added = { id, name: request.name };
    tried = { name: '', token: '' };
    if (name === request.name) name = '';
    rating = null;
    form.querySelector('input')?.focus();
  }
</script>

<form class="column" bind:this={form} onsubmit={attempt.submits(add)}>
  <NameField label={t('members-field-name')} bind:value={name} />
  {#if namesake && name !== tried.name}
    <p class="muted">{t('members-namesake', { name: namesake.name })}</p>
  {/if}
  <GroupField label={t('members-group-optional')} {members} bind:value={group} />
  <RatingField bind:value={rating} />
  <Refusal message={attempt.problem} />
  <button class="primary" aria-busy={attempt.busy}>{t('members-add-this')}</button>
  <p role="status">
    {#if added}
      {t('members-added', { name: added.name })}
      <a href={cardsAddress(club.id, { member: added.id })}>{t('members-show-card')}</a>
    {/if}
  </p>
</form>
