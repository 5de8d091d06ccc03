theme-title = Sample
piece-truck = Lorry
turn = Round { $turn }
