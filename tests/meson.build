test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.project_build_root(),
  'GIO_USE_VFS': 'local',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'LANGUAGE': 'C',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
  'TSAN_OPTIONS': 'halt_on_error=1:suppressions=' + meson.current_source_dir() / 'tsan.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})
private_desktop = find_program('../build-aux/private-desktop')

tsan_dep = []
if get_option('b_sanitize') == 'thread'
  tsan_dep = declare_dependency(
    sources: 'support/nb-tsan.c',
    link_args: '-Wl,--wrap=g_atomic_rc_box_release,--wrap=g_atomic_rc_box_release_full',
  )
endif

support_dep = declare_dependency(
  link_with: static_library('test-support',
    'support/nb-class-test.c', 'support/nb-oracle-drawings.c', 'support/nb-oracle-games.c',
    'support/nb-oracle.c', 'support/nb-test.c',
    dependencies: paint_dep,
  ),
  dependencies: [paint_dep, tsan_dep],
  include_directories: '.',
)
widget_support_dep = declare_dependency(
  link_with: static_library('widget-support', 'support/nb-widget-test.c',
    dependencies: [support_dep, gtk_deps],
  ),
  dependencies: [support_dep, app_dep, lsan_dep],
)

# Ninja starts on what is declared first, so the proofs are checked while the C compiles.
subdir('proofs')

core_tests = [
  'cli/test-languages',
  'cli/test-released',
  'cli/test-solve',
  'core/test-formula',
  'games/test-coin-rules',
  'games/test-drawings',
  'games/test-further-games',
  'games/test-invented',
  'games/test-misere',
  'games/test-notation',
  'games/test-pairing',
  'games/test-pins',
  'games/test-stack-tables',
  'paint/test-graph-layout',
  'paint/test-line-art',
  'paint/test-pieces',
  'paint/test-table',
  'paint/test-worksheet',
  'session/test-class-accounts',
  'session/test-class-formats',
  'session/test-class',
  'session/test-edit',
  'session/test-exploration',
  'session/test-goals',
  'session/test-invention',
  'session/test-journey',
  'session/test-lessons',
  'session/test-course',
  'session/test-set-draft',
  'session/test-opponent',
  'session/test-overviews',
  'session/test-play',
  'session/test-pupil',
  'session/test-saved-game',
  'session/test-set-file',
  'session/test-telling',
  'session/test-thinking',
  'session/test-workspace',
  'solver/test-genus',
  'solver/test-judge',
  'solver/test-memory',
  'solver/test-search',
  'solver/test-worker',
  'study/test-lab',
  'study/test-patterns',
  'study/test-state-search',
  'study/test-sweep',
]
widget_tests = [
  'app/test-board',
  'app/test-class-pupil',
  'app/test-class-teacher',
  'app/test-dialogs',
  'app/test-drawing',
  'app/test-explore-depth',
  'app/test-explore',
  'app/test-files',
  'app/test-invent',
  'app/test-lab',
  'app/test-learn',
  'app/test-patterns',
  'app/test-play',
  'app/test-teller',
  'app/test-thinking',
  'app/test-window',
]
e2e_tests = [
  'e2e/test-class',
  'e2e/test-desktop',
  'e2e/test-explore',
  'e2e/test-keys',
  'e2e/test-learn',
  'e2e/test-play',
]

foreach path : core_tests
  test(path, executable(path.underscorify(), path + '.c', dependencies: support_dep),
    depends: [nimbers_cli, translations],
    env: test_env,
    protocol: 'tap',
    suite: path.split('/')[0],
    timeout: 300,
  )
endforeach

test('solver/test-reasons',
  executable('solver_test_reasons',
    'solver/nb-claims-words.c',
    'solver/nb-claims.c',
    'solver/nb-strategies.c',
    'solver/test-reasons.c',
    dependencies: support_dep,
  ),
  env: test_env,
  protocol: 'tap',
  suite: 'solver',
  timeout: 300,
)

desktop_tests = {}
foreach path : widget_tests
  desktop_tests += {
    path: executable(path.underscorify(), path + '.c', dependencies: widget_support_dep),
  }
endforeach

desktop_tests += {
  'app/test-hidden-answers': executable('app_test_hidden_answers', 'app/test-hidden-answers.c',
    dependencies: widget_support_dep,
    link_args: '-Wl,--wrap=nb_classroom_shows_answers',
  ),
  'app/test-monkey': executable('app_test_monkey', 'app/test-monkey.c',
    dependencies: widget_support_dep,
    link_args: '-Wl,--wrap=nb_choose_file',
  ),
  'app/test-sound': executable('app_test_sound', 'app/test-sound.c',
    dependencies: widget_support_dep,
    link_args: '-Wl,--wrap=gsound_context_play_simple',
  ),
}

conformance = executable('test-conformance',
  'conformance/nb-conformance-input.c',
  'conformance/nb-conformance-marks.c',
  'conformance/nb-conformance-rules.c',
  'conformance/nb-conformance-sight.c',
  'conformance/nb-conformance-table.c',
  'conformance/test-conformance.c',
  dependencies: widget_support_dep,
)
desktop_tests += {'conformance/test-conformance': [conformance, '--skip-prefix', '/conformance/sight']}
foreach screen : ['360x640', '1024x768', '1920x1080']
  # The sanitizers leave out the suite "sight", but should see every lesson once.
  suite = screen == '360x640' ? 'conformance' : 'sight'
  desktop_tests += {
    suite + '/test-' + screen: ['--screen', screen, conformance, '-p', '/conformance/sight'],
  }
  foreach language : ['es', 'fr']
    desktop_tests += {
      'sight/test-@0@-@1@'.format(screen, language): [
        '--screen', screen,
        'env', 'LANGUAGE=' + language, 'NIMBERS_LOCALE_DIR=' + meson.project_build_root() / 'po',
        conformance, '-p', '/conformance/sight/every-step-fits',
      ],
    }
  endforeach
endforeach

# Running the app needs none of this, so a missing library fails the tests, not the set-up.
atspi_dep = dependency('atspi-2', required: false, include_type: 'system')
if atspi_dep.found()
  driver = static_library('driver', 'support/nb-driver.c', dependencies: [support_dep, atspi_dep])
  foreach path : e2e_tests
    desktop_tests += {
      path: executable(path.underscorify(), path + '.c',
        dependencies: [support_dep, atspi_dep],
        link_with: driver,
      ),
    }
  endforeach
else
  test('e2e', find_program('sh'), suite: 'e2e',
    args: ['-c', 'echo "libatspi is missing. build-aux/check installs it." >&2; exit 1'],
  )
endif

foreach path, program : desktop_tests
  test(path, private_desktop,
    args: program,
    depends: [nimbers, schemas, translations],
    env: test_env,
    priority: 1,
    protocol: 'tap',
    suite: path.split('/')[0],
    timeout: 600,
  )
endforeach

benchmark('solver', executable('bench-solver', 'bench/bench-solver.c', dependencies: support_dep),
  args: '--keep-going',
  depends: nimbers_cli,
  env: test_env,
  timeout: 900,
  verbose: true,
)
cram_baseline = executable('cram-baseline', 'bench/cram-baseline.c',
  c_args: '-Wno-declaration-after-statement',
)
benchmark('drawings', executable('bench-drawings', 'bench/bench-drawings.c', dependencies: support_dep),
  args: '--keep-going',
  depends: [nimbers_cli, cram_baseline],
  env: test_env,
  timeout: 900,
  verbose: true,
)
benchmark('invent', executable('bench-invent', 'bench/bench-invent.c', dependencies: support_dep),
  env: test_env,
  verbose: true,
)
foreach name : ['window', 'sturdy', 'limits', 'class', 'patterns']
  benchmark(name, private_desktop,
    args: (name == 'window' ? ['--screen', '1920x1080'] : []) + [
      executable('bench-' + name, 'bench/bench-' + name + '.c', dependencies: widget_support_dep),
      '--keep-going',
    ],
    depends: [nimbers, nimbers_cli, schemas],
    env: test_env,
    timeout: 1800,
    verbose: true,
  )
endforeach

subdir('fuzz')

subdir('data')
