<!-- One member, for an organiser: their details, their link and their data. -->
<script lang="ts">
  import type { ClubMember } from '../../api/types';
  import Download from '../../export/Download.svelte';
  import { route } from '../../router.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import { t } from '../../words';
  import { clubAddress } from '../address';
  import { askClub } from '../ask';
  import { Attempt } from '../attempt.svelte';
  import { forgetHomework } from '../homework/courier.svelte';
  import { forgetKeys } from '../keys';
  import Refusal from '../Refusal.svelte';
  import { Edits } from '../settings/edits.svelte';
  import NameField from '../settings/NameField.svelte';
  import SaveButton from '../settings/SaveButton.svelte';
  import GroupField from './GroupField.svelte';
  import RatingField from './RatingField.svelte';
  import { cardsAddress, linkState, type MembersProps, openCards } from './view';

  const { session, club, members, cards, member }: MembersProps & { member: ClubMember } = $props();
  const edits = new Edits(() => member);
  const [saving, erasing] = [new Attempt(), new Attempt()];
  const card = $derived(cards.of(member));
  const cardAddress = $derived(cardsAddress(club.id, { member: member.id }));

  const save = (): Promise<void> =>
    edits.save((changes) =>
      session.ask('POST clubs/{club}/members/{id}', { ...changes, id: member.id }),
    );

  const makeCard = (): void => openCards(cards, [member], { member: member.id });

  async function exported(): Promise<string> {
    const all = await session.ask('GET clubs/{club}/members/{id}/export', { id: member.id });
    return JSON.stringify(all, null, 2);
  }

  async function erase(): Promise<void> {
    const [{ id }, { key }, token] = [member, session, card?.token];
    const next = id === club.you ? '/club' : clubAddress(key.club, 'members');
    await askClub(key, 'POST clubs/{club}/members/{id}/erase', { id });
    if (token) cards.forget([token]);
    forgetKeys(key.club, (held) => held.member === id);
    void forgetHomework(id);
    route.go(next, { replace: true });
  }
</script>

<h2>{member.name}</h2>
<div class="cards">
  <form class="card padded" onsubmit={saving.submits(save)}>
    <NameField
      label={t('members-field-name')}
      bind:value={() => edits.get('name'), (name: string) => edits.set('name', name)}
    />
    <GroupField
      label={t('members-group-optional')}
      {members}
      bind:value={() => edits.get('group') ?? '', (group: string) => edits.set('group', group)}
    />
    <RatingField
      bind:value={() => edits.get('rating'), (rating: number | null) => edits.set('rating', rating)}
    />
    <div>
      <Checkbox
        label={t('members-organiser')}
        bind:checked={
          () => edits.get('role') === 'organiser',
          (is: boolean) => edits.set('role', is ? 'organiser' : 'member')
        }
      />
      <p class="muted">{t('members-organiser-about')}</p>
    </div>
    <SaveButton attempt={saving} isSaved={edits.isSaved} />
  </form>

  <div class="column">
    {#if member.id !== club.you}
      <section class="card padded">
        <h3>{t('members-link')}</h3>
        <p class="muted">{linkState(member)}</p>
        {#if card}
          <a class="button" href={cardAddress}>{t('members-show-card')}</a>
        {/if}
        {#if member.link?.number}
          <p class="muted">{t('members-replace-about')}</p>
          <Confirm
            label={t('members-replace')}
            sure={t('members-replace-sure')}
            onconfirm={makeCard}
          />
        {:else if !card}
          <button onclick={makeCard}>{t('members-make-card')}</button>
        {/if}
      </section>
    {/if}
    <a class="button" href={clubAddress(club.id, 'ratings', member.id)}>{t('member-games')}</a>
    <section class="card padded">
      <h3>{t('members-data')}</h3>
      <p class="muted">{t('members-data-about')}</p>
      <div class="row">
        <Download name="{member.name}.json" content={exported}>{t('export')}</Download>
        <Confirm
          label={t('members-erase')}
          sure={t('members-erase-sure')}
          onconfirm={() => erasing.run(erase)}
        />
      </div>
      <Refusal message={erasing.problem} />
    </section>
  </div>
</div>

<style>
  h2 {
    overflow-wrap: anywhere;
  }
  section {
    align-items: start;
  }
</style>
