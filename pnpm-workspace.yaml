packages:
  - packages/*
  - apps/*
  - scripts/type-checker

# The custom elements work beside any Svelte, so the board must not refuse to install beside an old one. Packing
# puts this range into its manifest. Written there directly, it would make svelte-package emit types for Svelte 3.
catalogs:
  any-svelte:
    svelte: '*'

engineStrict: true

# Both work without their install scripts.
allowBuilds:
  '@swc/core': false
  esbuild: false
