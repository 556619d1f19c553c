sounds = custom_target('sounds',
  output: ['move.wav', 'reply.wav', 'win.wav', 'loss.wav', 'prize.wav'],
  command: [find_program('../../build-aux/make-sounds'), '@OUTDIR@'],
  install: true,
  install_dir: sound_dir,
)
