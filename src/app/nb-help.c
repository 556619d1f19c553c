#include "app/nb-window-private.h"

#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "games/nb-games.h"

struct _NbHelp
{
  AdwWindow parent_instance;
  GtkBox *games;
  GtkBox *terms;
};

G_DEFINE_FINAL_TYPE (NbHelp, nb_help, ADW_TYPE_WINDOW)

static const struct
{
  const char *name, *meaning;
  gboolean is_theory;
} terms[] = {
  { N_ ("Sum"),
    N_ ("Several games side by side, each with its letter. On your turn you move in any one of them. Whoever cannot move loses.") },
  { N_ ("Misère play"), N_ ("The other way round: whoever makes the last move loses.") },
  { N_ ("N-position"),
    N_ ("The next player, who is about to move, can force a win. Some move leads to a P-position.") },
  { N_ ("P-position"),
    N_ ("The previous player, who has just moved, can force a win. Every move leads to an N-position.") },
  { N_ ("Nimber"),
    N_ ("The size of the Nim heap that a game plays like, written ∗3 for a heap of three. A position is P exactly when its nimber is ∗0. In misère play nimbers do not decide."),
    TRUE },
  { N_ ("Mex"),
    N_ ("The least number, from 0 up, that is missing from a list. The nimber of a position is the mex of the nimbers that its moves lead to."),
    TRUE },
  { N_ ("Nim-sum"),
    N_ ("Binary addition without carrying, also called XOR. The nimber of a sum is the nim-sum of the nimbers of its games."),
    TRUE },
  { N_ ("Octal code"),
    N_ ("The rule for a row of pins. Digit t says how t neighbours may be taken: add 1 if they may be the whole row, 2 if one row may be left, and 4 if two rows may be left. Kayles is 0.77."),
    TRUE },
};

static void
nb_help_class_init (NbHelpClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("help.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbHelp, games);
  gtk_widget_class_bind_template_child (widget_class, NbHelp, terms);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
nb_help_init (NbHelp *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const NbGame *const *game = nb_games; *game != NULL; game++)
    {
      if ((*game)->group != NULL && g_strcmp0 ((*game)->group, game[-1]->group) != 0)
        gtk_box_append (self->games, nb_text_new (_ ((*game)->group), "group-heading"));
      gtk_box_append (self->games, nb_game_summary_new (*game));
    }
}

GtkWindow *
nb_help_new (GtkWindow *parent, gboolean theory)
{
  NbHelp *self = g_object_new (NB_TYPE_HELP, "transient-for", parent, "modal", TRUE, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (terms); i++)
    if (theory || !terms[i].is_theory)
      gtk_box_append (self->terms, nb_definition_new (_ (terms[i].name), _ (terms[i].meaning)));
  return GTK_WINDOW (self);
}
