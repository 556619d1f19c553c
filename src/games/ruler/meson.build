games_sources += files(
  'nb-ruler.c',
)
