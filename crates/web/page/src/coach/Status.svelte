<script lang="ts">
  import Spoken from '../ui/Spoken.svelte';
  import { t } from '../words';

  interface Props {
    text: string;
    /** Replaces `text`. */
    notice?: { text: string; wrong: boolean } | null;
    strong?: boolean;
    /** When this changes, even the same text is announced again. */
    subject?: unknown;
  }
  const { text, notice = null, strong = false, subject }: Props = $props();
</script>

<div role="status" aria-label={t('status')}>
  {#key notice ?? subject}
    <p class={{ wrong: notice?.wrong, strong: strong && !notice }}>
      <Spoken text={notice?.text ?? text} />
    </p>
  {/key}
</div>

<style>
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  .strong {
    font-weight: 650;
  }
  .wrong {
    padding-left: 0.55rem;
    border-left: 3px solid var(--bad);
    animation: nudge 0.25s;
  }
  @keyframes nudge {
    from {
      opacity: 0.3;
      translate: 0.3rem;
    }
  }
</style>
