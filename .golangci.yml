version: "2"
linters:
  default: standard
  enable: [errorlint, gocognit, gocritic, revive, unconvert, unparam, usetesting]
  settings:
    gocognit:
      min-complexity: 30
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
