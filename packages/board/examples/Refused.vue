<!-- Never shown: what the types must refuse. -->
<template>
  <!-- @vue-expect-error there is no such level -->
  <takuzu-board level="tricky" />
  <!-- @vue-expect-error a solve has no such detail -->
  <takuzu-board @puzzle-solved="({ detail }) => detail.seconds" />
</template>
