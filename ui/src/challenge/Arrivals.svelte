<!-- Shows what reaches the app from outside. -->
<script lang="ts"></script>
