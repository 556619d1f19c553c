# Every game, in menu order. The folder NAME defines `const NbGame nb_game_NAME`.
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
  'turtles',
  'mock-turtles',
  'ruler',
  'fibonacci',
  'own-rule',
]

games_sources = files('nb-games.c', 'nb-notation.c', 'nb-vocabulary.c')
games_parts = []
subdir('common')

entries = []
foreach game : games
  subdir(game)
  entries += 'GAME (nb_game_@0@)'.format(game.underscorify())
endforeach
configure_file(output: 'nb-game-list.h', configuration: {'NB_EACH_GAME(GAME)': ' '.join(entries)})

games_lib = static_library('nimbers-games', games_sources,
  dependencies: draw_dep,
  link_whole: games_parts,
)
games_dep = declare_dependency(link_with: games_lib, dependencies: draw_dep)
layers += {'games': [games_lib, draw_dep]}
