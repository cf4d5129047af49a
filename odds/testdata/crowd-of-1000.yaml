# examples/benchmark.yaml, with 100 times as many on each side.
sides:
  - name: Red
    members: [{class: fighter, level: 1, count: 400, armor: chain, shield: true, weapons: [sword]}]
  - name: Blue
    members: [{count: 600, statblock: "Orc: AC 6, HD 1, Att 1 × blade (1d6), THAC0 19, ML 12"}]
