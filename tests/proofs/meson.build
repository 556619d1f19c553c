proofs = get_option('proofs')
test_proofs = executable('test-proofs', 'test-proofs.c', dependencies: support_dep)

if find_program('coqc', required: proofs).found() and find_program('coqchk', required: proofs).found()
  cases = custom_target('proved-cases',
    command: [find_program('prove'), '@OUTPUT@'],
    depend_files: files(
      'Cases.v', 'Game.v', 'Jim.v', 'Nim.v', 'NimSum.v', 'Pairing.v', 'Pyranim.v', 'TakeAway.v',
    ),
    output: 'cases.txt',
  )
  test('proofs/test-proofs', test_proofs, args: cases, env: test_env, protocol: 'tap', suite: 'proofs')
endif
