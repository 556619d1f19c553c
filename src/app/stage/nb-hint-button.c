#include "app/stage/nb-hint-button.h"

#include "app/stage/nb-teller.h"
#include "app/widgets/nb-access.h"
#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"

#include <glib/gi18n.h>

struct _NbHintButton
{
  GtkButton parent_instance;

  NbBoard *board;
  NbWorker *worker;
  NbReasons reasons;
  NbAnalysis *analysis;
  NbMatch *match;
  NbHint given;
  gboolean went_back; /* So the next position starts with its first hint. */
  char *words;
};

G_DEFINE_FINAL_TYPE (NbHintButton, nb_hint_button, GTK_TYPE_BUTTON)

/* In the person's own moves. It is 0 unless going back is on offer. */
static guint
count_moves_back (NbHintButton *self)
{
  const NbStep *won = self->match != NULL && self->given != NB_HINT_NONE && self->analysis != NULL
                              && self->analysis->outcome == NB_OUTCOME_P
                          ? nb_match_find_last_win (self->match)
                          : NULL;

  return won != NULL ? (nb_match_get_state (self->match)->tree->current->ply - won->ply) / 2 : 0;
}

/* NULL until the move has been shown. */
static NbReason *
get_reason (NbHintButton *self)
{
  return self->given == NB_HINT_MOVE && self->analysis != NULL
             ? nb_analysis_get_reason (self->analysis, self->reasons)
             : NULL;
}

static char *
describe (NbHintButton *self)
{
  guint n_back = count_moves_back (self);

  if (n_back > 0)
    return g_strdup_printf (
        NB_NGETTEXT ("No move wins from here, but you could still win %u move ago.",
                     "No move wins from here, but you could still win %u moves ago.", n_back),
        n_back);
  return get_reason (self) != NULL ? g_strdup (nb_reason_get_gist (get_reason (self)))
                                   : nb_hint_describe (self->analysis, self->given);
}

static void
show_words (NbHintButton *self)
{
  static const char *const offers[] = { [NB_HINT_NONE] = N_ ("_Hint"),
                                        [NB_HINT_OUTCOME] = N_ ("_Hint"),
                                        [NB_HINT_TERM] = N_ ("S_how Where"),
                                        [NB_HINT_MOVE] = N_ ("S_how the Move") };
  NbHint next =
      self->analysis != NULL ? nb_hint_get_next (self->analysis, self->given) : NB_HINT_NONE;
  gboolean goes_back = count_moves_back (self) > 0;

  g_free (self->words);
  self->words = self->given != NB_HINT_NONE ? describe (self) : NULL;
  nb_button_set_short_label (
      self, goes_back ? _ ("Go Back T_here")
                      : (get_reason (self) != NULL ? _ ("S_how Why") : _ (offers[next])));
  gtk_widget_set_sensitive (GTK_WIDGET (self),
                            goes_back || get_reason (self) != NULL || next != NB_HINT_NONE);
  g_signal_emit_by_name (self, "changed");
}

static void
show (NbHintButton *self)
{
  NbMove win =
      self->given > NB_HINT_OUTCOME ? nb_hint_get_win (self->analysis) : (NbMove){ NB_ALL_TERMS };
  gboolean shows_move = self->given == NB_HINT_MOVE;

  show_words (self);
  nb_board_set_selected (self->board, win.term);
  if (shows_move && get_reason (self) != NULL)
    nb_board_tell_gist (self->board, get_reason (self));
  if (shows_move)
    nb_board_light_move (self->board, &win);
  if (self->words != NULL)
    nb_board_announce (self->board, self->words);
}

static void
nb_hint_button_clicked (GtkButton *button)
{
  NbHintButton *self = NB_HINT_BUTTON (button);

  if (get_reason (self) != NULL)
    {
      nb_teller_open (self->board, self->worker, get_reason (self), self->reasons);
      return;
    }
  self->went_back = count_moves_back (self) > 0;
  if (self->went_back)
    nb_match_go_back (self->match);
  else if (self->analysis != NULL)
    {
      self->given = MAX (self->given, nb_hint_get_next (self->analysis, self->given));
      show (self);
    }
  nb_widget_catch_focus (self->board);
  g_signal_emit_by_name (self, "given");
}

void
nb_hint_button_attach (NbHintButton *self, NbBoard *board, NbWorker *worker, NbReasons reasons)
{
  if (self->board != NULL)
    nb_hint_button_set_analysis (self, NULL);
  self->board = board;
  self->worker = worker;
  self->reasons = reasons;
}

void
nb_hint_button_set_analysis (NbHintButton *self, NbAnalysis *analysis)
{
  g_autoptr (NbAnalysis) old = self->analysis;

  self->analysis = analysis != NULL ? nb_analysis_ref (analysis) : NULL;
  if (analysis == old)
    return;
  if (self->given == NB_HINT_MOVE)
    {
      nb_board_tell (self->board, NULL, NULL);
      nb_board_light_move (self->board, NULL);
    }
  self->given = self->went_back && analysis != NULL ? NB_HINT_OUTCOME : NB_HINT_NONE;
  self->went_back &= analysis == NULL;
  show (self);
}

void
nb_hint_button_follow_match (NbHintButton *self, NbMatch *match)
{
  const NbMatchState *state =
      match != NULL && nb_match_awaits_person (match) ? nb_match_get_state (match) : NULL;

  g_set_object (&self->match, match);
  nb_hint_button_set_analysis (self, state != NULL && state->judged ? state->analysis : NULL);
  if (self->given != NB_HINT_NONE)
    show_words (self);
}

NbHint
nb_hint_button_get_given (NbHintButton *self)
{
  return self->given;
}

void
nb_hint_button_caption (NbHintButton *self, GtkLabel *label, const char *otherwise)
{
  nb_label_show (label, self->words != NULL ? self->words : otherwise);
  nb_widget_set_css_class (label, "accent", self->words != NULL);
}

static void
nb_hint_button_finalize (GObject *object)
{
  NbHintButton *self = NB_HINT_BUTTON (object);

  g_clear_pointer (&self->analysis, nb_analysis_unref);
  g_clear_object (&self->match);
  g_free (self->words);
  G_OBJECT_CLASS (nb_hint_button_parent_class)->finalize (object);
}

static void
nb_hint_button_class_init (NbHintButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_hint_button_finalize;
  GTK_BUTTON_CLASS (klass)->clicked = nb_hint_button_clicked;
  nb_signal_new (klass, "changed", G_TYPE_NONE);
  nb_signal_new (klass, "given", G_TYPE_NONE);
}

static void
nb_hint_button_init (NbHintButton *self)
{
  gtk_button_set_use_underline (GTK_BUTTON (self), TRUE);
  show_words (self);
}
