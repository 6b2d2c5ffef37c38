<!-- Printing a group's cards again. A card that this browser no longer holds takes a new link. -->
<script lang="ts">
  import type { ClubMember } from '../../api/types';
  import Choices from '../../ui/Choices.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../words';
  import type { Cards } from './cards.svelte';
  import { openCards } from './view';

  const WHO = ['unopened', 'all'] as const;

  interface Props {
    title: string;
    listed: ClubMember[];
    cards: Cards;
    onclose: () => void;
  }
  const { title, listed, cards, onclose }: Props = $props();
  let who = $state<(typeof WHO)[number]>('unopened');

  const unopened = $derived(listed.filter(({ link }) => !link?.opened));
  const hasChoice = $derived(unopened.length > 0 && unopened.length < listed.length);
  const chosen = $derived(hasChoice && who === 'unopened' ? unopened : listed);
  const needed = $derived(chosen.filter((member) => !cards.of(member)));
  const ending = $derived(needed.filter(({ link }) => link?.number).length);
  const make = (): void => openCards(cards, needed, { group: listed[0]?.group ?? '' });
</script>

<Dialog title={t('members-cards-for', { group: title })} {onclose}>
  {#if hasChoice}
    <Choices
      legend={t('members-cards-who')}
      options={WHO}
      label={(option: string) =>
        t(`members-cards-${option}`, { count: (option === 'all' ? listed : unopened).length })}
      bind:value={who}
    />
  {/if}
  <p class={{ error: ending > 0 }} aria-live="polite">
    {t('members-cards-ending', { count: ending })}
  </p>
  <button class="primary" onclick={make}>
    {t(needed.length > 0 ? 'members-make-cards' : 'members-show-cards')}
  </button>
</Dialog>
