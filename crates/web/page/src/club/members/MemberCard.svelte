<!-- One member's card, to cut out. -->
<script lang="ts">
  import type { ClubMember, ClubView } from '../../api/types';
  import { shareable } from '../../settings.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import { t } from '../../words';
  import { personalAddress } from '../address';

  const { club, member, token }: { club: ClubView; member: ClubMember; token: string } = $props();
  const url = $derived(shareable(personalAddress({ club: club.id, token })));
</script>

<li>
  <div class="top">
    <QrCode text={url} />
    <div>
      <p class="small-print">{[club.name, member.group ?? []].flat().join(' · ')}</p>
      <h3>{member.name}</h3>
      <p class="small-print">{t(`members-card-${member.role}`)}</p>
    </div>
  </div>
  <!-- In fours, to type. The gaps are no spaces, so a copy is a link. -->
  <p class="address">
    {url.slice(0, -token.length)}<br />{#each token.match(/.{4}/g) ?? [] as four, at (at)}<span>
        {four}
      </span>{/each}
  </p>
</li>

<style>
  li {
    --qr-width: 8rem;
    display: grid;
    gap: var(--space-1);
    padding: var(--space-2);
    border: 1px dashed var(--grey);
    background: var(--white);
    color: var(--black);
    overflow-wrap: anywhere;
    break-inside: avoid;
  }
  .top {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  h3 {
    margin-bottom: var(--space-1);
    font-size: var(--text-l);
    line-height: 1.2;
  }
  p {
    font-size: var(--text-xs);
  }
  .small-print {
    color: var(--grey);
  }
  .address {
    padding-inline: var(--space-2);
    font-variant-ligatures: no-contextual;
    font-variant-numeric: tabular-nums slashed-zero;
  }
  span {
    display: inline-block;
    margin-inline-end: var(--space-1);
  }
</style>
