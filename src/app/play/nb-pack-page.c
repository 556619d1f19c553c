#include "app/play/nb-play-pages.h"

#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-tiles.h"
#include "app/widgets/nb-widget.h"

struct _NbPackPage
{
  NbView parent_instance;

  GtkLabel *title;
  GtkBox *groups;

  NbPlay *play;
  NbPreset *preset;
  NbJob *job;
};

G_DEFINE_FINAL_TYPE (NbPackPage, nb_pack_page, NB_TYPE_VIEW)

static NbPuzzleSource
get_source (NbPackPage *self, guint index)
{
  return (NbPuzzleSource){ NB_PUZZLES_PACK, index % NB_PACK_LENGTH, self->preset,
                           index / NB_PACK_LENGTH };
}

static void
on_found (gpointer owner, gpointer result, gboolean finished)
{
  NbPackPage *self = owner;
  const GPtrArray *positions = result;
  GtkFlowBox *tiles = NULL;

  for (guint i = 0; i < positions->len; i++)
    {
      NbPuzzleSource source = get_source (self, i);
      g_autofree char *title = g_strdup_printf (_ ("Puzzle %u"), i + 1);
      GtkWidget *tile;

      if (source.number == 0)
        tiles = nb_tiles_add_group (self->groups, nb_grade_get_name (source.grade), TRUE, 2,
                                    NB_PACK_LENGTH);
      tile = nb_tile_add (tiles, positions->pdata[i], title, "",
                          nb_puzzle_source_is_solved (self->play, source) ? _ ("✓ Solved") : "");
      gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "(suu)",
                                        nb_preset_get_id (self->preset), source.grade,
                                        source.number);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "play.puzzle");
    }
}

void
nb_pack_page_show (NbPackPage *self, NbPlay *play, NbPreset *preset)
{
  static const NbJobKind kind = { nb_puzzle_sources_generate, on_found,
                                  (GDestroyNotify) g_array_unref,
                                  (GDestroyNotify) g_ptr_array_unref };
  GArray *sources = g_array_new (FALSE, FALSE, sizeof (NbPuzzleSource));
  /* Translators: %s is a game. */
  g_autofree char *title =
      g_strdup_printf (_ ("Puzzles: %s"), nb_preset_get_title (preset, NB_N_SIZES));

  self->play = play;
  self->preset = preset;
  for (guint i = 0; i < NB_PUZZLES_OF_A_GAME; i++)
    {
      NbPuzzleSource source = get_source (self, i);

      g_array_append_val (sources, source);
    }
  nb_label_show (self->title, title);
  nb_widget_unparent_children (self->groups);
  g_clear_pointer (&self->job, nb_job_dismiss);
  self->job = nb_worker_submit (nb_play_get_worker (play), &kind, sources, self);
}

static void
nb_pack_page_dispose (GObject *object)
{
  g_clear_pointer (&NB_PACK_PAGE (object)->job, nb_job_dismiss);
  G_OBJECT_CLASS (nb_pack_page_parent_class)->dispose (object);
}

/* A costly game must not hold up the solver for other pages. */
static void
on_mapped (NbPackPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_clear_pointer (&self->job, nb_job_dismiss);
  else if (self->job == NULL && self->preset != NULL)
    nb_pack_page_show (self, self->play, self->preset);
}

static void
nb_pack_page_class_init (NbPackPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nb_pack_page_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("play/pack-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbPackPage, title);
  gtk_widget_class_bind_template_child (widget_class, NbPackPage, groups);
}

static void
nb_pack_page_init (NbPackPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nb_widget_watch_mapped (self, G_CALLBACK (on_mapped));
}
