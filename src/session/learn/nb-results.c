#include "session/learn/nb-results.h"

#include "session/learn/thinking/nb-work-summary.h"
#include "study/nb-findings.h"

const char *
nb_result_describe (NbResult result)
{
  static const char *const words[] = { [NB_RESULT_NOT_TRIED] = N_ ("Not tried"),
                                       [NB_RESULT_STARTED] = N_ ("Started"),
                                       [NB_RESULT_STUCK] = N_ ("Stuck"),
                                       [NB_RESULT_HELPED] = N_ ("Helped"),
                                       [NB_RESULT_ALONE] = N_ ("Solved alone") };

  return _ (words[result]);
}

/* Spreadsheets take a cell for a formula by its first sign, even after spaces or in full width. */
static void
add_text (NbDataTable *table, const char *text)
{
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);

  nb_data_table_add (table, "%s%s",
                     g_regex_match_simple ("^[\\pZ\\pC]*[-=+@]", plain, 0, 0) ? "'" : "", text);
}

static void
add_row (NbDataTable *table, const NbPupil *pupil, NbExercise exercise)
{
  g_autofree char *id = nb_exercise_get_id (exercise);
  g_autofree char *title = nb_exercise_get_title (exercise);
  const NbWork *found = g_hash_table_lookup (pupil->work, id);
  NbWork work = found != NULL ? *found : (NbWork){ 0 };
  g_autoptr (GDateTime) time = work.time > 0 ? g_date_time_new_from_unix_local (work.time) : NULL;
  g_autofree char *when = time != NULL ? g_date_time_format (time, "%F %T") : NULL;
  g_autofree char *mistakes = nb_pupil_summarise_mistakes (pupil, exercise);
  g_autofree char *why = nb_pupil_dup_why (pupil, exercise);

  add_text (table, pupil->name);
  add_text (table, nb_chapter_get_title (exercise.chapter));
  add_text (table, title);
  add_text (table, nb_result_describe (nb_pupil_get_result (pupil, id)));
  nb_data_table_add (table, "%u", work.attempts);
  nb_data_table_add (table, "%u", work.hints);
  nb_data_table_add (table, "%u", work.answers);
  add_text (table, when != NULL ? when : "");
  add_text (table, mistakes);
  add_text (table, why);
}

char *
nb_results_to_csv (const GPtrArray *pupils, NbChapter *chapter)
{
  static const char *const headings[] = {
    N_ ("Pupil"), N_ ("Chapter"),       N_ ("Step"),           N_ ("Result"),   N_ ("Attempts"),
    N_ ("Hints"), N_ ("Answers shown"), N_ ("Last worked on"), N_ ("Mistakes"), N_ ("Why?")
  };
  g_autoptr (NbDataTable) table = nb_data_table_new (G_N_ELEMENTS (headings));

  for (guint i = 0; i < G_N_ELEMENTS (headings); i++)
    add_text (table, _ (headings[i]));
  for (guint pupil = 0; pupil < pupils->len; pupil++)
    for (guint step = 0; step < nb_chapter_get_length (chapter); step++)
      add_row (table, pupils->pdata[pupil], nb_chapter_get_exercise (chapter, step));
  return nb_data_table_to_csv (table);
}
