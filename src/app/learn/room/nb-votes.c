#include "app/learn/room/nb-room-tools.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "session/learn/nb-task-kind.h"

#define MOST_ANSWERS 5
#define MOST_VOTES 999

typedef struct
{
  GtkWidget *box;
  GtkEditable *answer;
  GtkSpinButton *count;
  GtkProgressBar *bar;
} Row;

struct _NbVotes
{
  GtkBox parent_instance;
  GtkBox *rows;
  GtkWidget *add_button;
  Row tally[MOST_ANSWERS];
  guint n_rows;
};

G_DEFINE_FINAL_TYPE (NbVotes, nb_votes, GTK_TYPE_BOX)

static void
update (NbVotes *self)
{
  double total = 0;

  for (guint i = 0; i < self->n_rows; i++)
    total += gtk_spin_button_get_value (self->tally[i].count);
  for (guint i = 0; i < self->n_rows; i++)
    {
      const Row *row = &self->tally[i];
      g_autofree char *name =
          g_strdup_printf (_ ("Votes for “%s”"), gtk_editable_get_text (row->answer));

      nb_widget_set_accessible_name (row->count, name);
      gtk_progress_bar_set_fraction (row->bar,
                                     gtk_spin_button_get_value (row->count) / MAX (total, 1));
    }
  gtk_widget_set_sensitive (self->add_button, self->n_rows < MOST_ANSWERS);
}

static void
add_row (NbVotes *self, const char *answer)
{
  Row *row = &self->tally[self->n_rows++];
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  *row = (Row){ gtk_box_new (GTK_ORIENTATION_VERTICAL, 4),
                g_object_new (GTK_TYPE_ENTRY, "text", answer, "hexpand", TRUE, "width-chars", 4,
                              "placeholder-text", _ ("Type an answer"), NULL),
                GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (0, MOST_VOTES, 1)),
                g_object_new (GTK_TYPE_PROGRESS_BAR, "accessible-role",
                              GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL) };
  nb_widget_set_accessible_name (row->answer, _ ("Answer"));
  gtk_box_append (GTK_BOX (line), GTK_WIDGET (row->answer));
  gtk_box_append (GTK_BOX (line), GTK_WIDGET (row->count));
  gtk_box_append (GTK_BOX (row->box), line);
  gtk_box_append (GTK_BOX (row->box), GTK_WIDGET (row->bar));
  gtk_box_append (self->rows, row->box);
  nb_signal_listen (row->answer, "changed", update, self);
  nb_signal_listen (row->count, "value-changed", update, self);
  update (self);
}

void
nb_votes_reset (NbVotes *self, NbExercise exercise)
{
  const NbTaskKind *kind = nb_task_kind_of (exercise);
  gboolean asks_who_wins =
      kind == &nb_kind_who_wins || kind == &nb_kind_play || kind == &nb_kind_conjecture;

  self->n_rows = 0;
  nb_widget_unparent_children (self->rows);
  add_row (self, asks_who_wins ? _ ("Next player") : "");
  add_row (self, asks_who_wins ? _ ("Previous player") : "");
}

static void
on_add (NbVotes *self)
{
  add_row (self, "");
  gtk_widget_grab_focus (GTK_WIDGET (self->tally[self->n_rows - 1].answer));
}

static void
on_clear (NbVotes *self)
{
  for (guint i = 0; i < self->n_rows; i++)
    gtk_spin_button_set_value (self->tally[i].count, 0);
}

static void
nb_votes_class_init (NbVotesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("learn/votes.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbVotes, rows);
  gtk_widget_class_bind_template_child (widget_class, NbVotes, add_button);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
}

static void
nb_votes_init (NbVotes *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_add_css_class (GTK_WIDGET (self), "votes");
}
