#include "paint/table/nb-card-text.h"

static char *
describe_consequence (const NbCard *self, NbMove move)
{
  const NbAnalysis *analysis = self->scene->analysis;
  NbOutcome outcome = nb_analysis_get_outcome_after (analysis, move);
  guint64 nimber = nb_analysis_get_nimber_after (analysis, move);
  NbReveal reveal = self->scene->reveal;

  if (outcome == NB_OUTCOME_UNKNOWN || !(reveal & (NB_REVEAL_WINS | NB_REVEAL_VALUES)))
    return NULL;
  if (outcome == NB_OUTCOME_P)
    return g_strdup (_ ("Wins: leaves a P-position"));
  if (nimber == NB_UNKNOWN || !(reveal & (NB_REVEAL_NIMBERS | NB_REVEAL_VALUES)))
    return g_strdup (_ ("Leaves the opponent a win"));
  return g_strdup_printf (_ ("Leaves ∗%" PRIu64 ": the opponent can win"), nimber);
}

static char *
describe_edit (const NbCard *self, guint64 option)
{
  g_autoptr (GArray) affected = nb_card_list_affected (self, option);
  guint count = affected->len;

  if (self->layout->klass->drafts)
    return self->layout->klass->preview_move (nb_card_get_term (self), option);
  if (count > 0
      && nb_layout_get_token (self->layout, g_array_index (affected, guint, 0))->look
             == NB_LOOK_SLOT)
    return g_strdup_printf (NB_NGETTEXT ("Adds %u chip", "Adds %u chips", count), count);
  return g_strdup_printf (NB_NGETTEXT ("Removes %u chip", "Removes %u chips", count), count);
}

NbPreview
nb_card_preview (const NbCard *self, guint64 option)
{
  const NbTerm *component = nb_card_get_term (self);
  g_autoptr (GError) error = NULL;

  if (nb_card_is_editing (self))
    return (NbPreview){ TRUE, describe_edit (self, option) };

  if (!component->game->check_move (component, option, &error))
    return (NbPreview){ .effect = g_strdup (error->message) };
  return (NbPreview){ TRUE, self->layout->klass->preview_move (component, option),
                      describe_consequence (self, (NbMove){ self->term, option }) };
}

void
nb_preview_clear (NbPreview *self)
{
  g_clear_pointer (&self->effect, g_free);
  g_clear_pointer (&self->consequence, g_free);
}

char *
nb_card_get_accessible_name (const NbCard *self)
{
  const NbTerm *component = nb_card_get_term (self);
  guint64 nimber = self->scene->analysis->terms[self->term].nimber;
  g_autofree char *title = nb_card_get_title (self);
  g_autofree char *text = NULL;

  if (!(self->scene->reveal & NB_REVEAL_NIMBERS))
    {
      text = self->layout->klass->describe (component);
      /* Translators: a game and what is drawn, as in "Nim: 5 chips". */
      return g_strdup_printf (C_ ("component", "%s: %s"), title, text);
    }

  text = nb_term_to_string (component);
  if (nimber == NB_UNKNOWN)
    return g_strdup_printf (_ ("%s, nimber unknown"), text);
  return g_strdup_printf (_ ("%s, nimber %" PRIu64), text, nimber);
}

char *
nb_card_describe_wins (const NbCard *self, gboolean briefly)
{
  const NbAnalysis *analysis = self->scene->analysis;
  const NbTermAnalysis *term = &analysis->terms[self->term];
  const NbTerm *component = nb_card_get_term (self);

  if (!(self->scene->reveal & NB_REVEAL_WINS) || term->n_wins == 0)
    return NULL;
  if (term->n_wins == 1 && !briefly)
    return component->game->describe_move (component,
                                           nb_analysis_get_win (analysis, term->first_win).option);
  return g_strdup_printf (NB_NGETTEXT ("%u winning move", "%u winning moves", term->n_wins),
                          term->n_wins);
}
