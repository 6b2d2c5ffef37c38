<!-- A button that picks files. They can also be dropped anywhere on the page. -->
<script lang="ts">
  interface Props {
    label: string;
    class?: string;
    onfiles: (files: File[]) => void;
  }
  const { label, class: style, onfiles }: Props = $props();
  let picker: HTMLInputElement;

  function onchange(): void {
    const files = [...(picker.files ?? [])];
    picker.value = '';
    if (files.length > 0) onfiles(files);
  }

  function ondrop(event: DragEvent): void {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    onfiles([...event.dataTransfer.files]);
  }
</script>

<svelte:window {ondrop} ondragover={(event: DragEvent) => event.preventDefault()} />

<button type="button" class={style} onclick={() => picker.click()}>{label}</button>
<input type="file" multiple hidden bind:this={picker} {onchange} />
