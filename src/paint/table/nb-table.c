#include "paint/table/nb-table.h"

#include "paint/table/nb-site-text.h"

static void
free_site (gpointer data)
{
  NbSite *site = data;

  g_clear_pointer (&site->trace, g_array_unref);
  g_free (site->pieces);
  g_free (site);
}

NbTable *
nb_table_new (NbTheme theme, NbReveal reveal)
{
  NbTable *self = g_new (NbTable, 1);

  *self = (NbTable){ theme,
                     reveal,
                     .selected = NB_NO_SITE,
                     .draft.term = NB_ALL_TERMS,
                     .sites = g_ptr_array_new_with_free_func (free_site),
                     .stamps = nb_stamps_new () };
  return self;
}

void
nb_table_free (NbTable *self)
{
  g_clear_pointer (&self->analysis, nb_analysis_unref);
  g_clear_pointer (&self->shown, nb_position_unref);
  g_clear_pointer (&self->reason, nb_reason_unref);
  g_ptr_array_unref (self->sites);
  nb_stamps_free (self->stamps);
  g_free (self);
}

static void
fill_site (NbSite *site)
{
  gboolean parts = site->table->reveal & NB_REVEAL_GROUPS && !nb_layout_lines_up (&site->layout);

  g_free (site->pieces);
  site->pieces = nb_layout_list_pieces (&site->layout, site->table->shown, site->index);
  for (guint place = 1; parts && place < site->layout.n_places; place++)
    if (site->pieces[place] != NB_NO_PIECE
        && nb_site_get_place_value (site, place) != nb_site_get_place_value (site, place - 1))
      site->pieces[place] |= NB_PIECE_PARTED;
}

static void
set_out_site (NbTable *self, guint index)
{
  NbSite *site = nb_table_get_site (self, index);
  const NbTerm *start = &self->shown->start->terms[index];
  NbRemains whole = nb_position_get_remains (self->shown->start, index);
  g_autofree char *caption = NULL;
  g_autofree char *rule = NULL;

  site->table = self;
  site->index = index;
  site->layout = self->theme.is_for_play && self->mode < NB_MODE_EDIT
                     ? nb_layout_make_for_play (self->shown, index)
                     : nb_layout_make (start, self->mode >= NB_MODE_EDIT);
  caption = nb_site_get_art (site)->describe (&whole);
  rule = nb_site_name_rules (site);
  site->caption_length = g_utf8_strlen (caption, -1);
  site->rule_length = rule != NULL ? g_utf8_strlen (rule, -1) : 0;
}

static void
share_scales (NbTable *self)
{
  g_autoptr (GHashTable) most_places = g_hash_table_new (NULL, NULL);

  for (guint pass = 0; pass < 2; pass++)
    for (guint i = 0; i < self->sites->len; i++)
      {
        NbLayout *layout = &nb_table_get_site (self, i)->layout;
        /* Rows that do not line up have nothing to share. */
        gpointer kin = nb_layout_lines_up (layout) && !self->lines_up
                           ? layout
                           : (gpointer) nb_layout_get_art (layout)->lay_out;

        layout->most_places =
            MAX (layout->n_places, GPOINTER_TO_UINT (g_hash_table_lookup (most_places, kin)));
        g_hash_table_insert (most_places, kin, GUINT_TO_POINTER (layout->most_places));
        nb_layout_get_art (layout)->lay_out (layout);
      }
}

gboolean
nb_table_check_size (const NbPosition *start, guint most_pieces, GError **error)
{
  guint n_pieces = 0;

  for (guint i = 0; i < MIN (start->n_terms, NB_MOST_SITES_DRAWN); i++)
    n_pieces += nb_layout_make (&start->terms[i], FALSE).n_places;
  return (start->n_terms <= NB_MOST_SITES_DRAWN && n_pieces <= most_pieces)
         || nb_fail (
             error, NB_ERROR_LIMIT,
             _ ("This position is too large to draw. The limits are %u pieces, and %u heaps, rows or pyramids."),
             most_pieces, NB_MOST_SITES_DRAWN);
}

static void
set_out (NbTable *self)
{
  guint n_sites = nb_table_check_size (self->shown->start, NB_MOST_PIECES_DRAWN, NULL)
                      ? self->shown->start->n_terms
                      : 0;

  g_ptr_array_set_size (self->sites, (int) MIN (self->sites->len, n_sites));
  while (self->sites->len < n_sites)
    g_ptr_array_add (self->sites, g_new0 (NbSite, 1));
  self->lines_up = n_sites > 1;
  for (guint i = 0; i < self->sites->len; i++)
    {
      set_out_site (self, i);
      self->lines_up &= nb_layout_lines_up (&nb_table_get_site (self, i)->layout);
    }
  share_scales (self);
}

static void
follow_position (NbTable *self, gboolean mode_changed)
{
  NbPosition *position = self->analysis->position;
  g_autoptr (NbPosition) before = self->shown;

  self->draft.term = NB_ALL_TERMS;
  self->sentence = NULL;
  /* Editing sets up a new game, in which each term is a starting one. */
  self->shown = self->mode >= NB_MODE_EDIT
                    ? nb_position_new (position->terms, position->n_terms, position->misere, NULL)
                    : nb_position_ref (position);
  if (mode_changed || before == NULL || before->start != self->shown->start)
    set_out (self);
  for (guint i = 0; i < self->sites->len; i++)
    {
      NbSite *site = nb_table_get_site (self, i);

      site->remains = nb_position_get_remains (self->shown, i);
      fill_site (site);
      g_clear_pointer (&site->trace, g_array_unref);
    }
}

void
nb_table_set_analysis (NbTable *self, NbAnalysis *analysis)
{
  g_autoptr (NbAnalysis) previous = self->analysis;

  self->analysis = nb_analysis_ref (analysis);
  if (previous == NULL || previous->position != analysis->position)
    follow_position (self, FALSE);
}

void
nb_table_set_position (NbTable *self, const NbPosition *position)
{
  g_autoptr (NbAnalysis) blank = nb_analysis_new ((NbPosition *) position);

  nb_table_set_analysis (self, blank);
}

void
nb_table_set_mode (NbTable *self, NbMode mode)
{
  gboolean was_editing = self->mode >= NB_MODE_EDIT;

  self->mode = mode;
  if (self->analysis != NULL && was_editing != (mode >= NB_MODE_EDIT))
    follow_position (self, TRUE);
}

void
nb_table_set_theme (NbTable *self, NbTheme theme)
{
  gboolean changes_pieces = theme.is_for_play != self->theme.is_for_play;

  self->theme = theme;
  if (!changes_pieces || self->analysis == NULL)
    return;
  set_out (self);
  for (guint i = 0; i < self->sites->len; i++)
    fill_site (nb_table_get_site (self, i));
}

void
nb_table_set_reveal (NbTable *self, NbReveal reveal)
{
  self->reveal = reveal;
  for (guint i = 0; i < self->sites->len; i++)
    fill_site (nb_table_get_site (self, i));
}

static NbStripSize
find_strip_size (const NbReason *reason)
{
  NbStripSize size = NB_STRIP_FOR_LABELS;

  for (guint i = 0; i < reason->sentences->len; i++)
    {
      const NbSentence *sentence = nb_reason_get_sentence (reason, i);

      if (sentence->line.stops != NULL)
        size = NB_STRIP_FOR_LINE;
      for (guint cue = 0; cue < sentence->cues->len; cue++)
        if (nb_cue_is_heap (&g_array_index (sentence->cues, NbCue, cue)))
          return NB_STRIP_FOR_HEAPS;
    }
  return size;
}

gboolean
nb_table_tell (NbTable *self, NbReason *reason, const NbSentence *sentence)
{
  G_GNUC_UNUSED g_autoptr (NbReason) previous = self->reason;
  NbStripSize before = self->strip_size;

  self->reason = reason != NULL ? nb_reason_ref (reason) : NULL;
  self->sentence = self->sites->len > 0 && self->mode < NB_MODE_EDIT ? sentence : NULL;
  /* It never shrinks in mid-telling, or the pieces would jump about. */
  self->strip_size = reason != NULL ? MAX (before, find_strip_size (reason)) : NB_STRIP_NONE;
  return self->strip_size != before;
}

gboolean
nb_table_shows_letters (const NbTable *self)
{
  return !self->is_bare && (self->sites->len > 1 || self->reveal & NB_REVEAL_NIMBERS);
}

gboolean
nb_table_has_tally (const NbTable *self)
{
  return (self->reveal & (NB_REVEAL_NIMBERS | NB_REVEAL_GROUPS | NB_REVEAL_COLUMNS)) != 0;
}

/* Beside other games, the counts of the rows alone would say nothing about who wins. */
gboolean
nb_table_counts_columns (const NbTable *self)
{
  return self->reveal & (NB_REVEAL_GROUPS | NB_REVEAL_COLUMNS) && self->lines_up;
}
