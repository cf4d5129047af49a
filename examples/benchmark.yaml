# The fight that speed is measured on: about 33 attacks, and Red wins 29.7%.
sides:
  - name: Red
    members:
      - {class: fighter, level: 1, count: 4, armor: chain, shield: true, weapons: [sword]}
  - name: Blue
    members:
      - {statblock: "Orc: AC 6, HD 1, Att 1 × blade (1d6), THAC0 19, ML 12", count: 6}
