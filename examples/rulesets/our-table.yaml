# A ruleset to use with any encounter.
#   riposte compare examples/crypt.yaml --rules examples/rulesets/our-table.yaml --each
base: bx
rules:
  - wound-cap
  - length-initiative
  - critical-hits: {effect: double}
