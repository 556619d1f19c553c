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

  char *question;      /* That the rows are for, or NULL. */
  GHashTable *earlier; /* From such a name to its answers and their votes, as a(su). */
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

static void
put_aside (NbVotes *self)
{
  GVariantBuilder rows = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(su)"));

  for (const Row *row = self->tally; row < self->tally + self->n_rows; row++)
    g_variant_builder_add (&rows, "(su)", gtk_editable_get_text (row->answer),
                           gtk_spin_button_get_value_as_int (row->count));
  g_hash_table_insert (self->earlier, g_steal_pointer (&self->question),
                       g_variant_ref_sink (g_variant_builder_end (&rows)));
}

static void
bring_back (NbVotes *self, GVariant *rows)
{
  for (guint i = 0; i < g_variant_n_children (rows); i++)
    {
      const char *answer;
      guint count;

      g_variant_get_child (rows, i, "(&su)", &answer, &count);
      add_row (self, answer);
      gtk_spin_button_set_value (self->tally[i].count, count);
    }
}

static void
start_afresh (NbVotes *self, const NbTaskKind *kind)
{
  gboolean asks_who_wins =
      kind == &nb_kind_who_wins || kind == &nb_kind_play || kind == &nb_kind_conjecture;

  add_row (self, asks_who_wins ? _ ("Next player") : "");
  add_row (self, asks_who_wins ? _ ("Previous player") : "");
}

void
nb_votes_follow (NbVotes *self, const NbTaskState *state)
{
  gboolean has_cells =
      state->exhibit.kind == NB_EXHIBIT_GRID || state->exhibit.kind == NB_EXHIBIT_GRAPH;
  g_autofree char *id = nb_exercise_get_id (state->exercise);
  g_autofree char *question =
      g_strdup_printf ("%s %u %u %u %u %u", id, state->case_index, state->dials[0], state->dials[1],
                       state->dials[2], has_cells ? state->exhibit.filling.asked : 0);
  GVariant *rows;

  if (g_strcmp0 (question, self->question) == 0)
    return;
  if (self->question != NULL)
    put_aside (self);
  self->question = g_steal_pointer (&question);
  self->n_rows = 0;
  nb_widget_unparent_children (self->rows);
  rows = g_hash_table_lookup (self->earlier, self->question);
  if (rows != NULL)
    bring_back (self, rows);
  else
    start_afresh (self, nb_task_kind_of (state->exercise));
}

void
nb_votes_forget (NbVotes *self)
{
  g_clear_pointer (&self->question, g_free);
  g_hash_table_remove_all (self->earlier);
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
nb_votes_finalize (GObject *object)
{
  g_free (NB_VOTES (object)->question);
  g_hash_table_unref (NB_VOTES (object)->earlier);
  G_OBJECT_CLASS (nb_votes_parent_class)->finalize (object);
}

static void
nb_votes_class_init (NbVotesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_votes_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("learn/votes.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbVotes, rows);
  gtk_widget_class_bind_template_child (widget_class, NbVotes, add_button);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
}

static void
nb_votes_init (NbVotes *self)
{
  self->earlier =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_variant_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_add_css_class (GTK_WIDGET (self), "votes");
}
