#include "app/board/nb-board.h"
#include "app/lab/nb-lab-exhibit.h"
#include "app/lab/nb-lab-pages.h"
#include "app/widgets/nb-figure-view.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-verdict.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "games/pyranim/nb-dyck.h"
#include "paint/figures/lab/nb-lab-figures.h"
#include "study/pyranim/nb-states.h"

#define FIRST_STATE "UUDUUDDUUUDDDD"

struct _NbDyckPage
{
  GtkBox parent_instance;
  NbBoard *board;
  NbFigureView *letters;
  GtkEditable *entry;
  GtkLabel *error_label;
  NbVerdict *verdict;
  NbLiveAnalysis *live;
};

G_DEFINE_FINAL_TYPE (NbDyckPage, nb_dyck_page, GTK_TYPE_BOX)

static NbPosition *
get_position (NbDyckPage *self)
{
  return nb_live_analysis_get (self->live)->position;
}

static void
show_analysis (NbDyckPage *self)
{
  nb_board_set_analysis (self->board, nb_live_analysis_get (self->live));
}

static void
set_position (NbDyckPage *self, NbPosition *position)
{
  guint64 word = position->terms[0].state;
  g_autofree char *letters = nb_dyck_to_string (word);

  nb_figure_view_set_figure (self->letters, nb_word_figure_new (word));
  nb_live_analysis_set_position (self->live, position);
  gtk_editable_set_text (self->entry, letters);
  gtk_editable_set_position (self->entry, -1);
  nb_entry_show_error (self->entry, self->error_label, NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "dyck.grow",
                                 nb_dyck_tiers (word) < NB_MAX_TIERS);
}

static void
set_word (NbDyckPage *self, guint64 word)
{
  g_autoptr (NbPosition) position = nb_position_new_pyranim (word);

  set_position (self, position);
}

static void
on_typed (NbDyckPage *self)
{
  g_autoptr (GError) error = NULL;
  guint64 word;

  if (nb_parse_state (gtk_editable_get_text (self->entry), &word, &error))
    set_word (self, word);
  else
    nb_entry_show_error (self->entry, self->error_label, error);
}

static void
grow (GtkWidget *widget, const char *action, GVariant *parameter)
{
  guint64 word = get_position (NB_DYCK_PAGE (widget))->terms[0].state;

  set_word (NB_DYCK_PAGE (widget),
            g_variant_get_boolean (parameter) ? nb_dyck_raise (word) : nb_dyck_shift (word));
}

static void
on_mirror (NbDyckPage *self)
{
  set_word (self, nb_dyck_mirror (get_position (self)->terms[0].state));
}

static void
on_random (NbDyckPage *self)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_random_int ());

  set_word (self, nb_dyck_random (nb_dyck_tiers (get_position (self)->terms[0].state), rand));
}

static void
on_explore (NbDyckPage *self)
{
  nb_open_in_explore (self, get_position (self));
}

static void
on_point (NbDyckPage *self, int spot)
{
  nb_board_light_step (self->board, spot + 1);
}

static void
follow_visibility (NbDyckPage *self)
{
  nb_live_analysis_set_paused (self->live, !gtk_widget_get_mapped (GTK_WIDGET (self)));
}

static void
nb_dyck_page_finalize (GObject *object)
{
  g_clear_object (&NB_DYCK_PAGE (object)->live);
  G_OBJECT_CLASS (nb_dyck_page_parent_class)->finalize (object);
}

static void
nb_dyck_page_class_init (NbDyckPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_dyck_page_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("lab/dyck-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbDyckPage, board);
  gtk_widget_class_bind_template_child (widget_class, NbDyckPage, letters);
  gtk_widget_class_bind_template_child (widget_class, NbDyckPage, entry);
  gtk_widget_class_bind_template_child (widget_class, NbDyckPage, error_label);
  gtk_widget_class_bind_template_child (widget_class, NbDyckPage, verdict);
  gtk_widget_class_bind_template_callback (widget_class, set_position);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_mirror);
  gtk_widget_class_bind_template_callback (widget_class, on_random);
  gtk_widget_class_bind_template_callback (widget_class, on_explore);
  gtk_widget_class_bind_template_callback (widget_class, on_point);
  gtk_widget_class_install_action (widget_class, "dyck.grow", "b", grow);
}

static void
nb_dyck_page_init (NbDyckPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
nb_dyck_page_set_worker (NbDyckPage *self, NbWorker *worker)
{
  self->live = nb_live_analysis_new (worker);
  follow_visibility (self);
  nb_board_set_mode (self->board, NB_MODE_BUILD);
  nb_board_set_reveal (self->board, NB_REVEAL_NIMBERS | NB_REVEAL_PATH);
  nb_signal_listen (self->live, "changed", show_analysis, self);
  nb_verdict_set_live_analysis (self->verdict, self->live);
  gtk_editable_set_text (self->entry, FIRST_STATE);
  on_typed (self);
  nb_widget_watch_mapped (self, G_CALLBACK (follow_visibility));
}
