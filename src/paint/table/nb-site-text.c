#include "paint/table/nb-site-text.h"
#include "core/nb-words.h"

static char *
describe_consequence (const NbSite *self, NbMove move)
{
  const NbAnalysis *analysis = self->table->analysis;
  NbOutcome outcome = nb_analysis_get_outcome_after (analysis, move);
  guint64 nimber = nb_analysis_get_nimber_after (analysis, move);
  NbReveal reveal = self->table->reveal;

  if (outcome == NB_OUTCOME_UNKNOWN || !(reveal & (NB_REVEAL_WINS | NB_REVEAL_VALUES)))
    return NULL;
  if (outcome == NB_OUTCOME_P)
    return g_strdup (_ ("This move wins"));
  if (nimber == NB_UNKNOWN || !(reveal & (NB_REVEAL_NIMBERS | NB_REVEAL_VALUES)))
    return g_strdup (_ ("This move loses"));
  return g_strdup_printf (_ ("Loses: it leaves ∗%" PRIu64), nimber);
}

NbBubble
nb_site_preview_edit (const NbSite *self, NbPlace place)
{
  g_autoptr (NbPosition) edited = nb_site_edit (self, place);
  g_autoptr (GArray) changes = nb_site_list_changes (self, edited);
  g_autoptr (GArray) pieces =
      nb_changes_select (changes, nb_site_get_piece (self, place) == NB_NO_PIECE);
  guint64 before = nb_term_get_size (&self->layout.start),
          after = nb_term_get_size (&edited->terms[self->index]);
  /* Not every chip of a tall stack has a place. */
  gboolean goes_by_size = nb_layout_is_stack (&self->layout) || self->layout.n_links > 0;
  guint64 count = goes_by_size ? MAX (before, after) - MIN (before, after) : pieces->len;

  if (nb_site_is_board (self))
    return (NbBubble){ TRUE, g_strdup (_ ("Puts it here")) };
  if (nb_site_get_piece (self, place) == NB_NO_PIECE && after >= before)
    return (NbBubble){ TRUE, g_strdup_printf (NB_NGETTEXT ("Adds %" PRIu64 " piece",
                                                           "Adds %" PRIu64 " pieces", count),
                                              count) };
  if (changes->len > 0 && g_array_index (changes, NbChange, 0).to != NB_NO_PIECE)
    return (NbBubble){ TRUE,
                       nb_site_get_art (self)->describe_effect (
                           &self->layout.start, nb_site_read_gesture (self, &place, 1).code) };
  return (NbBubble){ TRUE, g_strdup_printf (NB_NGETTEXT ("Removes %" PRIu64 " piece",
                                                         "Removes %" PRIu64 " pieces", count),
                                            count) };
}

NbBubble
nb_site_preview (const NbSite *self, NbMove move)
{
  const NbPosition *position = self->table->shown;
  g_autoptr (GError) error = NULL;

  if (!nb_position_get_option (position, move, &(NbOption){ 0 }, &error))
    return (NbBubble){ .effect = g_strdup (error->message) };
  return (NbBubble){
    TRUE, nb_site_get_art (self)->describe_effect (&position->terms[move.term], move.code),
    describe_consequence (self, move)
  };
}

char *
nb_site_name_rules (const NbSite *self)
{
  const NbRules *rules = self->layout.start.rules;

  if (rules->game->name_rules != NULL)
    return rules->game->name_rules (rules);
  /* Games outside the first group are named too, because their pieces alone do not tell them
   * apart. */
  return rules->game->group != NULL ? g_strdup (_ (rules->game->name)) : NULL;
}

char *
nb_site_get_accessible_name (const NbSite *self)
{
  const NbArt *art = nb_site_get_art (self);
  guint64 nimber = nb_site_get_nimber (self);
  g_autoptr (NbPosition) terms =
      nb_position_new (self->remains.terms, self->remains.n_terms, FALSE, NULL);
  g_autofree char *name = nb_words_for_site (self->table->shown, self->index);
  g_autofree char *game = nb_words_for_game (self->layout.start.rules);
  g_autofree char *caption = art->describe (&self->remains);
  g_autofree char *notation = nb_position_to_string (terms);
  g_autofree char *pieces =
      art->describe_fully != NULL ? art->describe_fully (&self->remains) : NULL;

  if (!(self->table->reveal & NB_REVEAL_NIMBERS))
    /* Translators: as in "Heap B, Nim: 5 chips". */
    return g_strdup_printf (_ ("%s, %s: %s"), name, game, pieces != NULL ? pieces : caption);
  if (nimber == NB_UNKNOWN)
    return g_strdup_printf (_ ("%s, %s, %s, nimber unknown"), name, caption, notation);
  /* Translators: as in "Heap B, 5 chips, N5, nimber 5". */
  return g_strdup_printf (_ ("%s, %s, %s, nimber %" PRIu64), name, caption, notation, nimber);
}

char *
nb_site_describe_wins (const NbSite *self)
{
  guint n_wins;
  const NbMove *wins = nb_site_get_wins (self, &n_wins);

  if (!(self->table->reveal & NB_REVEAL_WINS) || wins == NULL)
    return NULL;
  if (n_wins == 1)
    return nb_words_for_action (self->table->shown, wins[0]);
  return g_strdup_printf (NB_NGETTEXT ("%u move is ticked", "%u moves are ticked", n_wins), n_wins);
}
