#include "app/play/nb-home-pages.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-block.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-picture.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "session/play/nb-daily.h"
#include "session/play/nb-puzzle-source.h"

struct _NbDailyCard
{
  AdwBin parent_instance;

  GtkCalendar *calendar;
  GtkLabel *day, *status;
  AdwBin *picture;
  GtkWidget *play_button, *copy_button;

  NbPlay *play;
  NbJob *job;
  guint today; /* When it was last shown. */
};

G_DEFINE_FINAL_TYPE (NbDailyCard, nb_daily_card, ADW_TYPE_BIN)

static GDate
get_date (NbDailyCard *self)
{
  g_autoptr (GDateTime) picked = gtk_calendar_get_date (self->calendar);
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_dmy (&date, g_date_time_get_day_of_month (picked), g_date_time_get_month (picked),
                  g_date_time_get_year (picked));
  return date;
}

static guint
get_day (NbDailyCard *self)
{
  GDate date = get_date (self);

  return g_date_get_julian (&date);
}

static void
mark_solved_days (NbDailyCard *self)
{
  GDate date = get_date (self);
  guint before_first = g_date_get_julian (&date) - g_date_get_day (&date);

  gtk_calendar_clear_marks (self->calendar);
  for (guint day = 1;
       day <= g_date_get_days_in_month (g_date_get_month (&date), g_date_get_year (&date)); day++)
    if (nb_daily_find_feat (self->play, before_first + day) != NULL)
      gtk_calendar_mark_day (self->calendar, day);
}

static char *
describe (NbDailyCard *self, guint day)
{
  guint streak = nb_daily_count_streak (self->play, self->today);
  gboolean is_solved = nb_daily_find_feat (self->play, day) != NULL;

  if (day > self->today)
    return g_strdup (_ ("This puzzle comes out on its day."));
  if (day < self->today)
    return g_strdup (is_solved ? _ ("✓ You have solved this one.")
                               : _ ("You can still solve it, though not for your streak."));
  if (streak == 0)
    return g_strdup (_ ("Solve it today to start a streak."));
  return g_strdup_printf (is_solved
                              ? NB_NGETTEXT ("✓ Solved. Your streak is %u day.",
                                             "✓ Solved. Your streak is %u days.", streak)
                              : NB_NGETTEXT ("Solve it to keep your streak of %u day.",
                                             "Solve it to keep your streak of %u days.", streak),
                          streak);
}

static void
on_found (gpointer owner, gpointer positions, gboolean finished)
{
  adw_bin_set_child (NB_DAILY_CARD (owner)->picture,
                     nb_thumbnail_new (((GPtrArray *) positions)->pdata[0], 0, 0));
}

static void
update (NbDailyCard *self)
{
  static const NbJobKind kind = { nb_puzzle_sources_generate, on_found,
                                  (GDestroyNotify) g_array_unref,
                                  (GDestroyNotify) g_ptr_array_unref };
  NbPuzzleSource source = { NB_PUZZLES_DAILY, get_day (self) };
  gboolean is_out = source.number <= self->today;
  gboolean is_solved = self->play != NULL && nb_daily_find_feat (self->play, source.number) != NULL;
  g_autofree char *date = nb_daily_name_day (source.number);
  g_autofree char *day =
      g_strdup_printf (C_ ("value", "%s: %s"), date,
                       nb_preset_get_title (nb_daily_find_game (source.number), NB_N_SIZES));
  g_autofree char *status = self->play != NULL ? describe (self, source.number) : NULL;

  if (self->play == NULL)
    return;
  nb_label_show (self->day, is_out ? day : date);
  nb_label_show (self->status, status);
  gtk_button_set_label (GTK_BUTTON (self->play_button),
                        is_solved ? _ ("Play Again") : _ ("Solve It"));
  gtk_widget_set_sensitive (self->play_button, is_out);
  nb_widget_set_css_class (self->play_button, "suggested-action", !is_solved);
  gtk_widget_set_visible (self->copy_button, is_solved);
  mark_solved_days (self);
  adw_bin_set_child (self->picture, NULL);
  g_clear_pointer (&self->job, nb_job_dismiss);
  if (is_out)
    self->job = nb_worker_submit (
        nb_play_get_worker (self->play), &kind,
        g_array_append_val (g_array_new (FALSE, FALSE, sizeof source), source), self);
}

void
nb_daily_card_show (NbDailyCard *self, NbPlay *play)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  guint today = nb_puzzle_source_for_today ().number;

  if (today != self->today)
    gtk_calendar_select_day (self->calendar, now);
  self->play = play;
  self->today = today;
  update (self);
}

static void
on_play (NbDailyCard *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "play.daily", "u", get_day (self));
}

static void
on_copy (NbDailyCard *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "play.copy-result", "u", get_day (self));
}

static void
nb_daily_card_dispose (GObject *object)
{
  g_clear_pointer (&NB_DAILY_CARD (object)->job, nb_job_dismiss);
  G_OBJECT_CLASS (nb_daily_card_parent_class)->dispose (object);
}

static void
nb_daily_card_class_init (NbDailyCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nb_daily_card_dispose;
  g_type_ensure (NB_TYPE_BLOCK);
  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("play/daily-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbDailyCard, calendar);
  gtk_widget_class_bind_template_child (widget_class, NbDailyCard, day);
  gtk_widget_class_bind_template_child (widget_class, NbDailyCard, status);
  gtk_widget_class_bind_template_child (widget_class, NbDailyCard, picture);
  gtk_widget_class_bind_template_child (widget_class, NbDailyCard, play_button);
  gtk_widget_class_bind_template_child (widget_class, NbDailyCard, copy_button);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
}

/* GTK leaves the four arrows of a calendar without names. */
static void
name_arrows (GtkCalendar *calendar)
{
  const char *const names[] = { _ ("Previous Month"), _ ("Next Month"), _ ("Previous Year"),
                                _ ("Next Year") };
  GtkWidget *child =
      gtk_widget_get_first_child (gtk_widget_get_first_child (GTK_WIDGET (calendar)));

  for (guint i = 0; child != NULL && i < G_N_ELEMENTS (names);
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_BUTTON (child))
      nb_widget_set_accessible_name (child, names[i++]);
}

static void
nb_daily_card_init (NbDailyCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  name_arrows (self->calendar);
}
