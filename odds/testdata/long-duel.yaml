# A duel of about ten rounds, with 1,800 pairs of hit points.
sides:
  - name: Wyrm
    members: [{statblock: "Wyrm: AC 2, HD 9 (40hp), Att 1 × bite (1d8+2), THAC0 12, ML 12"}]
  - name: Bear
    members: [{statblock: "Bear: AC 4, HD 9 (45hp), Att 1 × bite (2d6), THAC0 12, ML 12"}]
