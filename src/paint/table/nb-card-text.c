#include "paint/table/nb-card-text.h"
#include "core/nb-words.h"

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

NbPreview
nb_card_preview_edit (const NbCard *self, guint place)
{
  g_autoptr (NbPosition) edited = nb_card_edit (self, place);
  g_autoptr (GArray) changes = nb_card_list_changes (self, edited);
  guint count = changes->len;

  if (self->pieces[place] == NB_NO_PIECE)
    return (NbPreview){ TRUE, g_strdup_printf (NB_NGETTEXT ("Adds %u chip", "Adds %u chips", count),
                                               count) };
  if (g_array_index (changes, NbChange, 0).to != NB_NO_PIECE)
    return (NbPreview){ TRUE,
                        nb_card_get_art (self)->describe_effect (
                            &self->layout.start, nb_card_read_gesture (self, &place, 1).code) };
  return (NbPreview){
    TRUE, g_strdup_printf (NB_NGETTEXT ("Removes %u chip", "Removes %u chips", count), count)
  };
}

NbPreview
nb_card_preview (const NbCard *self, NbMove move)
{
  const NbPosition *position = self->scene->shown;
  g_autoptr (GError) error = NULL;

  if (!nb_position_get_option (position, move, &(NbOption){ 0 }, &error))
    return (NbPreview){ .effect = g_strdup (error->message) };
  return (NbPreview){
    TRUE, nb_card_get_art (self)->describe_effect (&position->terms[move.term], move.code),
    describe_consequence (self, move)
  };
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
  guint64 nimber = nb_card_get_nimber (self);
  g_autoptr (NbPosition) terms =
      nb_position_new (self->remains.terms, self->remains.n_terms, FALSE, NULL);
  g_autofree char *title = nb_card_get_title (self);
  g_autofree char *text = NULL;

  if (!(self->scene->reveal & NB_REVEAL_NIMBERS))
    {
      text = nb_card_get_art (self)->describe (&self->remains);
      /* Translators: a game and what is drawn, as in "Nim: 5 chips". */
      return g_strdup_printf (C_ ("component", "%s: %s"), title, text);
    }

  text = nb_position_to_string (terms);
  if (nimber == NB_UNKNOWN)
    return g_strdup_printf (_ ("%s, nimber unknown"), text);
  return g_strdup_printf (_ ("%s, nimber %" PRIu64), text, nimber);
}

char *
nb_card_describe_wins (const NbCard *self, gboolean briefly)
{
  guint n_wins;
  const NbMove *wins = nb_card_get_wins (self, &n_wins);

  if (!(self->scene->reveal & NB_REVEAL_WINS) || wins == NULL)
    return NULL;
  if (n_wins == 1 && !briefly)
    return nb_words_for_action (self->scene->shown, wins[0]);
  return g_strdup_printf (NB_NGETTEXT ("%u winning move", "%u winning moves", n_wins), n_wins);
}
