packages:
  - extension
  - server
  - shared
  - test

# Their install scripts only check a binary that already comes in the package.
allowBuilds:
  esbuild: false
  spawn-sync: false
  vue-demi: false
