#include "games/nb-notation.h"
#include "games/pyranim/nb-dyck.h"
#include "session/explore/nb-edit.h"
#include "support/nb-oracle.h"
#include "support/nb-test.h"

static void
test_edits (void)
{
  static const struct
  {
    const char *before;
    guint term;
    NbEdit edit;
    const char *after;
  } cases[] = {
    { "3 5", 0, NB_EDIT_GROW, "N4 + N5" },
    { "0", 0, NB_EDIT_SHRINK, NULL },
    { "9223372036854775807", 0, NB_EDIT_GROW, NULL },
    { "J101", 0, NB_EDIT_GROW, "J0101" },
    { "J101", 0, NB_EDIT_SHRINK, "J01" },
    { "J1", 0, NB_EDIT_SHRINK, NULL },
    { "P3", 0, NB_EDIT_GROW, "P4" },
    { "P30", 0, NB_EDIT_GROW, NULL },
    { "UUDUDD", 0, NB_EDIT_GROW, "UUDUDDUD" },
    { "UUDUUDDD", 0, NB_EDIT_SHRINK, "UUDUDD" },
    { "misere 3 5", 0, NB_EDIT_REMOVE, "misere N5" },
    { "3", 0, NB_EDIT_REMOVE, NULL },
    { "3 5", 0, NB_EDIT_DUPLICATE, "N3 + N3 + N5" },
    { "3 5 8", 2, NB_EDIT_MOVE_EARLIER, "N3 + N8 + N5" },
    { "3 5 8", 0, NB_EDIT_MOVE_LATER, "N5 + N3 + N8" },
    { "3 5", 1, NB_EDIT_MOVE_LATER, NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NbAnalysis) analysis = nb_test_judge (cases[i].before);
      g_autoptr (GError) error = NULL;
      g_autoptr (NbPosition) edited =
          nb_edit_apply (analysis->position, cases[i].term, cases[i].edit, &error);
      g_autofree char *text = edited != NULL ? nb_position_to_string (edited) : NULL;

      g_assert_cmpstr (text, ==, cases[i].after);
      g_assert_true ((error != NULL) == (edited == NULL));
    }
}

static void
test_replacing_by_nimber (void)
{
  static const struct
  {
    const char *before;
    NbStandIn stand_in;
    const char *after;
  } cases[] = {
    { "17", NB_STAND_IN_JIM_ROW, "J10001" }, { "0", NB_STAND_IN_JIM_ROW, "J0" },
    { "J0110", NB_STAND_IN_HEAP, "N6" },     { "P4", NB_STAND_IN_HEAP, "N4" },
    { "P30", NB_STAND_IN_HEAP, NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NbAnalysis) analysis = nb_test_judge (cases[i].before);
      g_autoptr (GError) error = NULL;
      g_autoptr (NbPosition) edited =
          nb_edit_replace_by_nimber (analysis, 0, cases[i].stand_in, &error);
      g_autofree char *text = edited != NULL ? nb_position_to_string (edited) : NULL;

      g_assert_cmpstr (text, ==, cases[i].after);
      g_assert_true ((error != NULL) == (edited == NULL));
    }
}

/* Adjacent rows of pins count as one term, until an edit parts them. */
static void
test_edit_past_the_limit_is_refused (void)
{
  g_autoptr (GString) text = g_string_new ("O1(0.77) + O1(0.77) + O1(0.77)");
  g_autoptr (NbAnalysis) analysis = NULL;
  g_autoptr (GError) error = NULL;

  for (guint i = 1; i < NB_MAX_TERMS; i++)
    g_string_append (text, " + N1");
  analysis = nb_test_judge (text->str);
  g_assert_null (nb_edit_replace_by_nimber (analysis, 1, NB_STAND_IN_HEAP, &error));
  g_assert_error (error, NB_ERROR, NB_ERROR_LIMIT);
  g_clear_error (&error);
  g_assert_null (nb_edit_apply (analysis->position, 2, NB_EDIT_MOVE_LATER, &error));
  g_assert_error (error, NB_ERROR, NB_ERROR_LIMIT);
}

static void
test_take_sets (void)
{
  g_autoptr (NbPosition) start = nb_test_parse ("S9(1-4) + S9(2)");
  g_autoptr (NbPosition) fewer = nb_edit_toggle_choice (start, 0, 2, NULL);
  g_autoptr (NbPosition) more = nb_edit_toggle_choice (fewer, 1, 6, NULL);

  nb_assert_position (more, "S9(1,2,4) + S9(2,7)");
  g_assert_null (nb_edit_toggle_choice (start, 1, 1, NULL));
}

static void
assert_adds_only_supports (guint64 word, guint tiers, guint tier, guint chip)
{
  guint64 added = nb_dyck_add_chip (word, tier, chip);

  for (guint t = 0; t < tiers; t++)
    for (guint c = 0; t + c < tiers; c++)
      g_assert_cmpint (nb_dyck_has_chip (added, t, c), ==,
                       nb_dyck_has_chip (word, t, c)
                           || (t <= tier && c >= chip && c + t <= chip + tier));
}

static void
test_a_chip_brings_its_supports (void)
{
  g_auto (GStrv) states = nb_oracle_list_states (5);

  for (guint i = 0; states[i] != NULL; i++)
    for (guint tier = 0; tier < 5; tier++)
      for (guint chip = 0; tier + chip < 5; chip++)
        assert_adds_only_supports (nb_term_from_string (states[i]).state, 5, tier, chip);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edit/edits", test_edits);
  g_test_add_func ("/edit/replacing-by-nimber", test_replacing_by_nimber);
  g_test_add_func ("/edit/past-the-limit-is-refused", test_edit_past_the_limit_is_refused);
  g_test_add_func ("/edit/take-sets", test_take_sets);
  g_test_add_func ("/edit/a-chip-brings-its-supports", test_a_chip_brings_its_supports);
  return g_test_run ();
}
