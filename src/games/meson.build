# Every game, in menu order. The folder NAME defines `const NbGame nb_game_NAME`. A game that the menus
# list once for each of its rules sets `listed` to their names instead.
games = [
  'nim',
  'jim',
  'take-away',
  'pyranim',
  'pins',
  'grundy',
  'lasker',
  'wythoff',
  'chomp',
  'stairs',
  'coins',
  'fibonacci',
  'own-rule',
  'cram',
  'hackenbush',
  'graph-games',
  'arrows',
  'invented',
  'coin-rule',
]

games_sources = files('nb-games.c', 'nb-notation.c', 'nb-vocabulary.c')
games_parts = []
subdir('common')

entries = []
foreach game : games
  listed = [game]
  subdir(game)
  foreach name : listed
    entries += 'GAME (nb_game_@0@)'.format(name.underscorify())
  endforeach
endforeach
configure_file(output: 'nb-game-list.h', configuration: {'NB_EACH_GAME(GAME)': ' '.join(entries)})

games_lib = static_library('nimbers-games', games_sources,
  dependencies: draw_dep,
  link_whole: games_parts,
)
games_dep = declare_dependency(link_with: games_lib, dependencies: draw_dep)
layers += {'games': [games_lib, draw_dep]}
