#include "session/play/nb-daily.h"

#include "session/play/nb-puzzle.h"

const NbFeat *
nb_daily_find_feat (NbPlay *play, guint day)
{
  g_autofree char *id = nb_puzzle_source_get_id ((NbPuzzleSource){ NB_PUZZLES_DAILY, day });

  return nb_play_find_feat (play, id);
}

static gboolean
was_on_time (NbPlay *play, guint day)
{
  const NbFeat *feat = nb_daily_find_feat (play, day);

  return feat != NULL && !feat->is_late;
}

guint
nb_daily_count_streak (NbPlay *play, guint today)
{
  guint last = was_on_time (play, today) ? today : today - 1, count = 0;

  while (was_on_time (play, last - count))
    count++;
  return count;
}

char *
nb_daily_describe_result (NbPlay *play, guint day)
{
  const NbFeat *feat = nb_daily_find_feat (play, day);
  g_autofree char *date = nb_daily_name_day (day);
  GString *result = g_string_new (NULL);
  guint streak = feat->is_late ? 0 : nb_daily_count_streak (play, day);

  /* Translators: a date, and a game. */
  g_string_printf (result, _ ("I solved the Nimbers puzzle of %s: %s."), date,
                   nb_preset_get_title (nb_daily_find_game (day), NB_N_SIZES));
  g_string_append (result, feat->trail != NULL ? "\n" : "");
  for (const char *letter = feat->trail; letter != NULL && *letter != '\0'; letter++)
    g_string_append (result,
                     *letter == NB_TRAIL_SLIP ? "❌" : (*letter == NB_TRAIL_HINTED ? "💡" : "✅"));
  if (streak > 1)
    g_string_append_printf (
        g_string_append_c (result, '\n'),
        NB_NGETTEXT ("That is %u day in a row.", "That is %u days in a row.", streak), streak);
  return g_string_free (result, FALSE);
}
