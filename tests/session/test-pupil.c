/* A pupil's record and name. */

#include "session/learn/nb-results.h"
#include "support/nb-test.h"

static NbPupil *
make_random_pupil (void)
{
  NbPupil *pupil = nb_pupil_new ("Ada");

  for (char id[] = "a"; *id < 'g'; (*id)++)
    {
      if (g_test_rand_bit ())
        g_hash_table_add (pupil->done, g_strdup (id));
      if (g_test_rand_bit ())
        *nb_pupil_get_work (pupil, id) =
            (NbWork){ g_test_rand_int_range (1, 4), g_test_rand_int_range (0, 4),
                      g_test_rand_int_range (0, 4), g_test_rand_bit (),
                      g_test_rand_int_range (0, 4) };
    }
  return pupil;
}

static void
test_records_merge_in_any_order (void)
{
  for (guint trial = 0; trial < 200; trial++)
    {
      g_autoptr (NbPupil) a = make_random_pupil ();
      g_autoptr (NbPupil) b = make_random_pupil ();
      g_autoptr (NbPupil) one_way = nb_pupil_copy (a);
      g_autoptr (NbPupil) other_way = nb_pupil_copy (b);

      nb_pupil_merge (one_way, NULL, b);
      nb_pupil_merge (other_way, NULL, a);
      g_assert_false (nb_pupil_merge (one_way, NULL, a) || nb_pupil_merge (one_way, NULL, b));
      for (char id[] = "a"; *id < 'g'; (*id)++)
        {
          g_assert_cmpint (g_hash_table_contains (one_way->done, id), ==,
                           g_hash_table_contains (a->done, id)
                               || g_hash_table_contains (b->done, id));
          g_assert_cmpint (nb_pupil_get_result (one_way, id), ==,
                           nb_pupil_get_result (other_way, id));
          g_assert_cmpmem (nb_pupil_get_work (one_way, id), sizeof (NbWork),
                           nb_pupil_get_work (other_way, id), sizeof (NbWork));
          g_assert_cmpuint (
              nb_pupil_get_work (one_way, id)->attempts, ==,
              MAX (nb_pupil_get_work (a, id)->attempts, nb_pupil_get_work (b, id)->attempts));
        }
    }
}

static void
test_a_name_is_never_a_formula (void)
{
  static const char *const names[] = { "=1+1", "+1",     "-1",   "@x",       " =1",  "\t=1",
                                       "＝1",  "a\",=1", "José", "¿Cuánto?", "(Sam)" };
  g_autoptr (GPtrArray) pupils = g_ptr_array_new_with_free_func (nb_pupil_free);
  g_autoptr (GPtrArray) chapters = nb_chapters_load ();
  g_autofree char *csv = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_ptr_array_add (pupils, nb_pupil_new (names[i]));
  csv = nb_results_to_csv (pupils, chapters->pdata[0]);
  g_assert_false (g_regex_match_simple ("^\"?\\s*[-=+@＝]", csv, G_REGEX_MULTILINE, 0));
  g_assert_true (g_str_has_prefix (csv, "\xEF\xBB\xBFPupil,"));
  g_assert_true (strstr (csv, "\nJosé,") && strstr (csv, "\n¿Cuánto?,")
                 && strstr (csv, "\n(Sam),"));
  g_assert_nonnull (strstr (csv, "\n'=1+1,Nim,Taking Chips,Not tried,0,0,0,"));
  g_assert_nonnull (strstr (csv, "\n\"a\"\",=1\",Nim,"));
}

static void
test_tries_merge_by_slot (void)
{
  g_autoptr (GVariant) here = NULL;
  g_autoptr (GVariant) there = NULL;

  nb_tries_add (&here, (NbTry){ 10, NULL, "number", TRUE, .answer = "3" });
  nb_tries_add (&here, (NbTry){ 20, "why", "why", .answer = "Because" });
  nb_tries_add (&there, (NbTry){ 15, NULL, "number", TRUE, .answer = "4" });
  nb_tries_add (&there, (NbTry){ 30, "why", "why", .answer = "Because I copy" });
  g_assert_true (nb_tries_merge (&here, there));
  g_assert_false (nb_tries_merge (&here, there));
  g_assert_true (nb_tries_merge (&there, here));
  g_assert_cmpvariant (here, there);
  g_assert_cmpuint (nb_tries_count (here), ==, 3);
  g_assert_cmpstr (nb_tries_get (here, 1).answer, ==, "4");
  g_assert_cmpstr (nb_tries_get (here, 2).answer, ==, "Because I copy");
}

static void
test_a_packed_record_is_whole (void)
{
  for (guint trial = 0; trial < 50; trial++)
    {
      g_autoptr (NbPupil) pupil = make_random_pupil ();
      g_autoptr (GVariant) packed = NULL;
      g_autoptr (NbPupil) unpacked = NULL;
      g_autofree char *json = NULL;
      g_autoptr (NbPupil) read = NULL;

      nb_tries_add (&nb_pupil_get_work (pupil, "c")->tries,
                    (NbTry){ 5, NULL, "move", TRUE, "N3", "a", "\"<b>" });
      packed = g_variant_ref_sink (nb_pupil_pack (pupil));
      unpacked = nb_pupil_unpack (packed);
      json = nb_file_format_print (&nb_pupil_file_format, unpacked);
      read = nb_file_format_parse (&nb_pupil_file_format, json, NULL);
      g_assert_false (nb_pupil_merge (read, NULL, pupil) || nb_pupil_merge (pupil, NULL, read));
    }
}

static void
test_spellings_of_a_name_match (void)
{
  static const char *const same[][2] = { { "José", "Jose" },
                                         { "Işık", "IŞIK" },
                                         { "İpek", "ipek" },
                                         { "O'Neil", "O’Neil" },
                                         { "O´Neil", "o'neil" },
                                         { "Zoë Byron", " ZOE\u0308\u00a0 BYRON" },
                                         { "Anne-Marie", "Anne Marie" },
                                         { "Strauß", "STRAUSS" } };
  static const char *const different[][2] = { { "Sam", "Sami" },
                                              { "かい", "がい" },
                                              { "Pupil 1", "Pupil 10" } };

  for (guint i = 0; i < G_N_ELEMENTS (same); i++)
    g_assert_true (nb_pupil_names_match (same[i][0], same[i][1]));
  for (guint i = 0; i < G_N_ELEMENTS (different); i++)
    g_assert_false (nb_pupil_names_match (different[i][0], different[i][1]));
  g_assert_cmpint (nb_pupil_compare_names ("Pupil 2", "Pupil 10"), <, 0);
  g_assert_cmpint (nb_pupil_compare_names ("ada", "Ben"), <, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pupil/records-merge-in-any-order", test_records_merge_in_any_order);
  g_test_add_func ("/pupil/tries-merge-by-slot", test_tries_merge_by_slot);
  g_test_add_func ("/pupil/a-packed-record-is-whole", test_a_packed_record_is_whole);
  g_test_add_func ("/pupil/spellings-of-a-name-match", test_spellings_of_a_name_match);
  g_test_add_func ("/pupil/a-name-is-never-a-formula", test_a_name_is_never_a_formula);
  return g_test_run ();
}
