<script lang="ts">
  let { label, value = $bindable() }: { label: string; value: string } = $props();
</script>

<label class="field">{label}<input required maxlength="80" autocomplete="off" bind:value /></label>
