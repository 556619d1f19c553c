#include "app/learn/editor/nb-editor-parts.h"

#include "app/learn/nb-rule-builder.h"
#include "app/widgets/nb-access.h"
#include "app/widgets/nb-block.h"
#include "app/widgets/nb-figure-view.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "draw/nb-position-words.h"
#include "games/nb-notation.h"
#include "paint/figures/nb-figures.h"

struct _NbRuleList
{
  GtkBox parent_instance;
  NbFigureView *grid;
  GtkWidget *advice;
  GtkBox *rules;
  NbRuleBuilder *builder;

  NbSetDraft *draft;
  NbPhrasebook *book;
  char *book_key; /* What the book was made for. */
};

G_DEFINE_FINAL_TYPE (NbRuleList, nb_rule_list, GTK_TYPE_BOX)

static void
on_remove (NbRuleList *self, GtkWidget *button)
{
  NbElement *step = nb_set_draft_copy_step (self->draft);

  gtk_widget_child_focus (GTK_WIDGET (self->builder), GTK_DIR_TAB_FORWARD);
  nb_step_remove_child (step, "rule",
                        GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "rule")));
  nb_set_draft_commit (self->draft, step, nb_set_draft_get_picture (self->draft));
}

static void
on_add (NbRuleList *self)
{
  const NbGuess *guess = nb_rule_builder_get_guess (self->builder);
  g_autofree char *claim = nb_guess_to_claim (guess, self->book);
  g_autofree char *words = nb_guess_describe (guess, self->book);
  NbElement *step = nb_set_draft_copy_step (self->draft);

  nb_step_add_rule (step, claim, words);
  nb_set_draft_commit (self->draft, step, nb_set_draft_get_picture (self->draft));
}

static char *
judge_rule (const NbSolution *solution, guint index)
{
  const NbPosition *against;
  g_autofree char *words = NULL;

  if (solution == NULL)
    return g_strdup (_ ("Solving…"));
  if (solution->survivals == NULL || index >= solution->survivals->len)
    return g_strdup (_ ("It could not be tested that far."));
  against = nb_solution_get_searched (solution, g_array_index (solution->survivals, guint, index));
  if (against == NULL)
    return g_strdup (_ ("No counterexample was found"));
  words = nb_words_for_position (against);
  return g_strdup_printf (_ ("Counterexample: %s"), words);
}

static void
add_row (NbRuleList *self, const NbElement *rule, guint index)
{
  g_autofree char *verdict = judge_rule (nb_set_draft_get_solution (self->draft), index);
  const NbSolution *solution = nb_set_draft_get_solution (self->draft);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "tooltip-text",
                    _ ("Remove This Rule"), "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  nb_widget_set_accessible_name (button, _ ("Remove This Rule"));
  g_object_set_data (G_OBJECT (button), "rule", GUINT_TO_POINTER (index));
  nb_signal_listen (button, "clicked", on_remove, self);
  gtk_box_append (GTK_BOX (row),
                  g_object_new (NB_TYPE_BLOCK, "hexpand", TRUE, "child",
                                nb_definition_new (nb_element_get_text (rule, NULL), verdict),
                                NULL));
  gtk_box_append (GTK_BOX (row), button);
  gtk_box_append (self->rules, row);
  if (solution != NULL && solution->survivals != NULL && index == solution->best_rule
      && nb_solution_get_searched (solution, g_array_index (solution->survivals, guint, index))
             != NULL)
    gtk_box_append (
        self->rules,
        nb_text_new (
            _ ("This rule is false, but pupils would be given it as the best one. Remove it, unless that is your point."),
            "warning"));
}

/* A rule that is half built stays while the grid is of the same games. */
static void
offer_phrases (NbRuleList *self, const NbElement *step)
{
  g_autoptr (NbPosition) search = nb_element_get_position (step, "search");
  g_autoptr (NbPosition) largest =
      search != NULL ? nb_position_ref (search) : nb_element_get_position (step, "grid");
  gboolean nimbers = nb_step_data_shows_nimbers (step, largest);
  g_autofree char *text = nb_position_to_string (largest);
  g_autofree char *key = g_strdup_printf ("%d %s", nimbers, text);
  g_autofree char *built = NULL;
  NbGuess guess;

  if (g_strcmp0 (key, self->book_key) == 0)
    return;
  if (self->book != NULL)
    built = nb_guess_write (nb_rule_builder_get_guess (self->builder), self->book);
  g_free (self->book_key);
  self->book_key = g_steal_pointer (&key);
  g_clear_pointer (&self->book, nb_phrasebook_unref);
  self->book = nb_phrasebook_new (largest, nimbers);
  guess = nb_guess_start (self->book);
  if (built != NULL)
    nb_guess_read (&guess, self->book, built);
  nb_rule_builder_show (self->builder, self->book, &guess);
}

static void
update (NbRuleList *self, NbDraftChange change)
{
  const NbElement *step = nb_set_draft_get_step (self->draft), *rule;
  const NbSolution *solution = nb_set_draft_get_solution (self->draft);
  gboolean has_grid = g_str_equal (nb_element_get (step, "kind"), "conjecture");
  guint8 known[NB_MOST_CELLS];

  gtk_widget_set_visible (GTK_WIDGET (self), has_grid);
  if (!has_grid || change == NB_DRAFT_WORDS)
    return;
  nb_figure_view_set_figure (
      self->grid,
      solution != NULL && solution->analysis->outcome != NB_OUTCOME_UNKNOWN
          ? nb_grid_figure_new (solution->grid, memset (known, TRUE, sizeof known), G_MAXUINT,
                                nb_step_data_shows_nimbers (step, solution->analysis->position))
          : NULL);
  nb_widget_unparent_children (self->rules);
  for (guint i = 0; (rule = nb_element_find_nth (step, "rule", i)) != NULL; i++)
    add_row (self, rule, i);
  gtk_widget_set_visible (self->advice, nb_element_find (step, "rule") == NULL);
  offer_phrases (self, step);
}

static void
nb_rule_list_finalize (GObject *object)
{
  g_clear_pointer (&NB_RULE_LIST (object)->book, nb_phrasebook_unref);
  g_free (NB_RULE_LIST (object)->book_key);
  G_OBJECT_CLASS (nb_rule_list_parent_class)->finalize (object);
}

static void
nb_rule_list_class_init (NbRuleListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_rule_list_finalize;
  g_type_ensure (NB_TYPE_FIGURE_VIEW);
  g_type_ensure (NB_TYPE_RULE_BUILDER);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("learn/rule-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbRuleList, grid);
  gtk_widget_class_bind_template_child (widget_class, NbRuleList, advice);
  gtk_widget_class_bind_template_child (widget_class, NbRuleList, rules);
  gtk_widget_class_bind_template_child (widget_class, NbRuleList, builder);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
}

static void
nb_rule_list_init (NbRuleList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nb_rule_builder_set_button_label (self->builder, _ ("Add This Rule"));
}

GtkWidget *
nb_rule_list_new (NbSetDraft *draft)
{
  NbRuleList *self = g_object_new (NB_TYPE_RULE_LIST, NULL);

  self->draft = draft;
  nb_signal_listen (draft, "changed", update, self);
  return GTK_WIDGET (self);
}
