pattern-unreadable = Écrivez un motif comme W27,28,K32:B16:E22 : les cases des Blancs, celles des Noirs et les cases vides, de 1 à 50.
pattern-twice = La case { $square } figure deux fois dans le motif.
material-unreadable = Écrivez le matériel comme 3+1:0+1 : les pions et les dames des Blancs, puis ceux des Noirs. Chaque nombre va jusqu’à 20, et * en tient lieu s’il est libre.
