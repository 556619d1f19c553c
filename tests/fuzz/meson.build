# Without libFuzzer each target is a test, which runs it on the inputs that are kept for it.
foreach name : ['formula', 'position', 'position-list', 'saved-game', 'store']
  if get_option('fuzzers')
    executable('fuzz-' + name, 'fuzz-' + name + '.c',
      dependencies: paint_dep,
      link_args: '-fsanitize=fuzzer',
    )
  else
    test('fuzz/' + name, executable('fuzz-' + name, 'fuzz-' + name + '.c', 'replay.c',
        dependencies: paint_dep,
      ),
      args: meson.current_source_dir() / 'inputs' / name,
      env: test_env,
      suite: 'fuzz',
    )
  endif
endforeach
