packages:
  - extension
  - server
  - shared
  - test

# No package needs its install script. Our own `prepare` is for npm, and would call pnpm again.
ignoreScripts: true
