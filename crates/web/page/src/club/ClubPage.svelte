<!-- A club, at /club/ID/SECTION. A personal link has its token after a #. -->
<script lang="ts">
  import Entrance from './entrance/Entrance.svelte';
</script>

<Entrance />
