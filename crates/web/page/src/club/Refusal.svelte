<script lang="ts">
  const { message }: { message: string | null } = $props();
</script>

{#if message}<p class="error" role="alert">{message}</p>{/if}
