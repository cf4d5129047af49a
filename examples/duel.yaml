# A fight small enough to solve exactly, with a monster of your own.
#   riposte odds examples/duel.yaml
sides:
  - members:
      - {name: Brand, class: fighter, level: 3, hp: 17, str: 16, armor: chain, shield: true, weapons: [sword]}
  - members:
      - statblock: "Marsh Brute: AC 6 [13], HD 3+1 (14hp), Att 2 × claw (1d3), 1 × bite (1d6), THAC0 16, ML 9"
