packages:
  - packages/*
  - apps/*

engineStrict: true

# esbuild works without its install script.
allowBuilds:
  esbuild: false
