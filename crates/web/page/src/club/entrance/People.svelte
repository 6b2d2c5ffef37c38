<!-- The people whose links this browser holds, to enter as or to take off this device. -->
<script lang="ts">
  import ListedLink from '../../ui/ListedLink.svelte';
  import { t } from '../../words';
  import { clubAddress } from '../address';
  import { forgetHomework } from '../homework/courier.svelte';
  import { forgetKeys, type HeldKey } from '../keys';

  interface Props {
    held: HeldKey[];
    /** The address to go on to, where all are of one club. */
    within?: string;
    onchange: () => void;
  }
  const { held, within, onchange }: Props = $props();

  function leave({ club, member }: HeldKey): void {
    forgetKeys(club, (key) => key.member === member);
    void forgetHomework(member);
    onchange();
  }
</script>

{#if held.length > 0}
  <ul class="listing">
    {#each held as key (key.member)}
      <ListedLink
        address="{within ?? clubAddress(key.club)}?as={key.member}"
        icon="club"
        title={key.name}
        detail={key.isOrganiser ? t('club-organiser-of', { club: key.clubName }) : key.clubName}
        loss={{
          warning: t(key.isBackedUp ? 'club-leave-warning' : 'club-leave-only-copy'),
          sure: t('club-leave'),
        }}
        onremove={() => leave(key)}
      />
    {/each}
  </ul>
{/if}
