#include "session/invent/nb-invention.h"
#include "support/nb-test.h"

static void
check_round_trip (NbClauseKind kind, NbProviso proviso, guint n_heaps)
{
  g_auto (NbInvention) built = { 0 };
  g_auto (NbInvention) read = { 0 };
  g_autoptr (NbPosition) position = NULL;
  g_autofree char *text = NULL;
  g_autofree char *again = NULL;
  g_autofree char *words = NULL;

  nb_invention_init (&built);
  nb_invention_init (&read);
  g_array_set_size (built.phrases, 0);
  nb_invention_add (&built, kind);
  g_array_index (built.phrases, NbMovePhrase, 0).sense.proviso = proviso;
  built.n_heaps = n_heaps;
  built.misere = n_heaps == 3;
  text = nb_invention_write (&built);
  g_assert_true ((text != NULL) == nb_clause_kind_fits (kind, n_heaps));
  if (text == NULL)
    return;
  position = nb_test_parse (text);
  g_assert_true (nb_invention_read (&read, position));
  g_assert_cmpuint (read.phrases->len, ==, 1);
  g_assert_cmpmem (read.phrases->data, sizeof (NbClauseSense), built.phrases->data,
                   sizeof (NbClauseSense));
  again = nb_invention_write (&read);
  g_assert_cmpstr (again, ==, text);
  words = nb_rule_describe (position->terms[0].rules);
  g_assert_null (strchr (words, '('));
}

static void
test_every_phrase_comes_back (void)
{
  for (NbClauseKind kind = 0; kind < NB_CLAUSE_OTHER; kind++)
    for (NbProviso proviso = 0; proviso < NB_N_PROVISOS; proviso++)
      for (guint n_heaps = 1; n_heaps <= 4 && nb_proviso_fits (proviso, kind); n_heaps++)
        check_round_trip (kind, proviso, n_heaps);
}

static void
test_keeps_clauses_without_a_phrase (void)
{
  g_autoptr (NbPosition) position =
      nb_test_parse ("GameBoard(5,8: (n,m) -> (n-k,m); (n-1,m/2) if m > 1)");
  g_auto (NbInvention) invention = { 0 };
  g_autofree char *text = NULL;

  nb_invention_init (&invention);
  nb_invention_read (&invention, position);
  nb_invention_add (&invention, NB_CLAUSE_TAKE_SAME);
  text = nb_invention_write (&invention);
  g_assert_cmpstr (
      text, ==,
      "GameBoard(5,8: (n,m) -> (n-k,m); (n,m) -> (n-1,m/2) if m > 1; any (a,b) -> (a-k,b-k))");
}

static void
test_words (void)
{
  static const char *const cases[][2] = {
    { "Game(5,8: (a,b) -> (a-k,b); (a,b-k); (a-k,b-k))",
      "Take any number of chips from one heap. Or: Take the same number of chips from two heaps." },
    { "Game(9: (n) -> (n-4); (n-1); (n-3); (n-1))", "Take 1, 3 or 4 chips from a heap." },
    { "Game(9: (h) -> (h - t) if t ≤ 5 and odd(t))",
      "Take up to 5 chips from one heap. The amount must be odd." },
    { "Game(12: (n) -> (k) + (n-k) if 2k < n)", "Split a heap into two of different sizes." },
    { "Game(5,8: (a,b) -> (a,b-1); (a+k,b-k))",
      "Take 1 chip from heap b. Or: Move chips from heap b to heap a." },
    { "Game(5,8,2: (a,b,c) -> (a-k,b,c); (a,b-k,c))",
      "Take any number of chips from heap a. Or: Take any number of chips from heap b." },
    { "GameBoard(5,8: any (a) -> (a-k))", "Move the counter any distance left or down." },
    /* Each of these is one slip away from a usual clause. */
    { "Game(9: (n) -> (n-k) if k <= 3 or odd(k))",
      "Turn (n) into (n-k). You choose k. Do that only if k <= 3 or odd(k)." },
    { "Game(9: (n) -> (n-k) if k <= 3+1)",
      "Turn (n) into (n-k). You choose k. Do that only if k <= 3+1." },
    { "Game(5,8: (a,k) -> (a-k,k))", "Turn (a,k) into (a-k,k)." },
    { "Game(5,8: (a,b) -> (a-k,0))", "Turn (a,b) into (a-k,0). You choose k." },
    { "Game(5,8: (a,b) -> (a-k,b) if odd(b))",
      "Turn (a,b) into (a-k,b). You choose k. Do that only if odd(b)." },
    { "GameBoard(5,8: (a,b) -> (a-1,b) if odd(a); (a,b-1) if odd(b))",
      "Move the counter from (a,b) to (a-1,b). Do that only if odd(a). Or: Move the counter from (a,b) to (a,b-1). Do that only if odd(b)." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NbPosition) position = nb_test_parse (cases[i][0]);
      g_autofree char *words = nb_rule_describe (position->terms[0].rules);

      g_assert_cmpstr (words, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/invention/every-phrase-comes-back", test_every_phrase_comes_back);
  g_test_add_func ("/invention/keeps-clauses-without-a-phrase",
                   test_keeps_clauses_without_a_phrase);
  g_test_add_func ("/invention/words", test_words);
  return g_test_run ();
}
