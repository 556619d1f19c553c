#include "app/play/nb-home-pages.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-block.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-picture.h"
#include "app/widgets/nb-tiles.h"
#include "app/widgets/nb-widget.h"
#include "paint/play/nb-face.h"
#include "paint/play/nb-medals.h"
#include "session/play/nb-commentary.h"
#include "session/play/nb-daily.h"
#include "session/play/nb-path.h"
#include "session/play/nb-puzzle-source.h"

#define EMBLEM_SIZE 64
#define MEDALS_HEIGHT 44

struct _NbTrophiesPage
{
  AdwBin parent_instance;

  GtkBox *groups;
  NbPlay *play;
};

G_DEFINE_FINAL_TYPE (NbTrophiesPage, nb_trophies_page, ADW_TYPE_BIN)

static GtkWidget *
new_picture (int width, int height, NbDrawer drawer, gconstpointer subject, gsize size)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height",
                                  height, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_CENTER,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  nb_drawing_area_show (area, drawer, subject, size);
  return area;
}

GtkWidget *
nb_medal_row_new (NbPlay *play, NbPreset *preset, int height)
{
  NbMedals medals = { NB_BRONZE, NB_N_METALS };
  const char *lines[NB_N_METALS + 1] = { NULL };
  g_autofree char *words = NULL;
  GtkWidget *row;

  for (NbMetal metal = NB_BRONZE; metal < NB_N_METALS; metal++)
    {
      medals.medals[metal] = nb_play_get_medal (play, nb_preset_get_id (preset), metal);
      lines[metal] = nb_medal_describe (metal, medals.medals[metal]);
    }
  words = g_strjoinv ("\n", (GStrv) lines);
  row = new_picture (7 * height / 3, height, nb_medals_paint, &medals, sizeof medals);
  gtk_widget_set_tooltip_text (row, words);
  return row;
}

/* A picture beside a heading. A screen reader gets @words for what is below that. */
static void
add_card (
    GtkFlowBox *cards, GtkWidget *picture, GtkWidget *heading, GtkWidget *below, const char *words)
{
  GtkWidget *card = g_object_new (GTK_TYPE_BOX, "spacing", 12, "css-classes",
                                  (const char *[]){ "card", "tile", NULL }, NULL);
  GtkWidget *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 2, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", card, NULL);

  gtk_box_append (GTK_BOX (column), heading);
  gtk_box_append (GTK_BOX (column), below);
  gtk_box_append (GTK_BOX (card), picture);
  gtk_box_append (GTK_BOX (card),
                  g_object_new (NB_TYPE_BLOCK, "child", column, "hexpand", TRUE, NULL));
  nb_widget_set_accessible_name (child, gtk_label_get_text (GTK_LABEL (heading)));
  nb_widget_set_accessible_description (child, words);
  gtk_flow_box_append (cards, child);
}

static GtkWidget *
new_detail (const char *words, int width)
{
  GtkWidget *label = nb_text_new (words, "rule");

  gtk_label_set_max_width_chars (GTK_LABEL (label), width);
  return label;
}

/* Takes over @words. */
static void
add_total (GtkFlowBox *cards, GtkWidget *picture, guint count, char *words)
{
  g_autofree char *number = g_strdup_printf ("%u", count);

  add_card (cards, picture, nb_text_new (number, "title-1"), new_detail (words, 9), words);
  g_free (words);
}

static GtkWidget *
new_emblem (const char *icon)
{
  return g_object_new (GTK_TYPE_IMAGE, "icon-name", icon, "valign", GTK_ALIGN_CENTER,
                       "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "css-classes",
                       (const char *[]){ "emblem", NULL }, NULL);
}

static void
list_totals (NbTrophiesPage *self)
{
  GtkFlowBox *cards = nb_tiles_add_group (self->groups, _ ("Totals"), FALSE, 1, 5);
  guint n_medals = 0, n_games = 0, n_solved = 0;

  for (NbPreset *preset; (preset = nb_preset_get (n_games)) != NULL; n_games++)
    {
      for (NbMetal metal = NB_BRONZE; metal < NB_N_METALS; metal++)
        n_medals +=
            nb_play_get_medal (self->play, nb_preset_get_id (preset), metal) != NB_MEDAL_NONE;
      n_solved += nb_preset_count_solved (self->play, preset);
    }
  add_total (
      cards,
      new_picture (EMBLEM_SIZE, EMBLEM_SIZE, nb_stars_paint, &(NbStars){ 1, 1 }, sizeof (NbStars)),
      nb_path_count_stars (self->play),
      g_strdup_printf (_ ("Stars, of %u on the Journey"),
                       NB_MOST_STARS * nb_journey_count_stages ()));
  add_total (cards,
             new_picture (EMBLEM_SIZE, EMBLEM_SIZE, nb_medals_paint,
                          &(NbMedals){ NB_GOLD, 1, { NB_MEDAL_ALONE } }, sizeof (NbMedals)),
             n_medals, g_strdup_printf (_ ("Medals, of %u in Free Play"), NB_N_METALS * n_games));
  add_total (cards, new_emblem ("view-grid-symbolic"), n_solved, g_strdup (_ ("Puzzles solved")));
  add_total (cards, new_emblem ("media-playlist-repeat-symbolic"),
             nb_play_get_best_streak (self->play), g_strdup (_ ("Best Endless Run")));
  add_total (cards, new_emblem ("x-office-calendar-symbolic"),
             nb_daily_count_streak (self->play, nb_puzzle_source_for_today ().number),
             g_strdup (_ ("Daily puzzles in a row")));
}

/* A habit is told once its owner has been beaten. */
static void
list_opponents (NbTrophiesPage *self)
{
  GtkFlowBox *cards = nb_tiles_add_group (self->groups, _ ("Opponents"), TRUE, 1, 3);

  for (NbOpponent opponent = 0; opponent < NB_N_OPPONENTS; opponent++)
    {
      NbRecord record = nb_play_sum_records (self->play, opponent);
      g_autofree char *score = nb_record_describe (record);
      g_autofree char *words = g_strjoin (
          "\n", record.wins > 0 ? nb_opponent_describe_habit (opponent) : _ ("Not beaten yet"),
          score, NULL);

      add_card (cards,
                new_picture (EMBLEM_SIZE, EMBLEM_SIZE, nb_face_paint,
                             &(NbFace){ FALSE, opponent, NB_MOOD_CALM }, sizeof (NbFace)),
                nb_text_new (nb_opponent_get_full_name (opponent), "heading"),
                new_detail (words, 24), words);
    }
}

static void
list_medals (NbTrophiesPage *self)
{
  GtkFlowBox *cards = nb_tiles_add_group (self->groups, _ ("Medals"), TRUE, 1, 4);
  NbPreset *preset;

  for (guint i = 0; (preset = nb_preset_get (i)) != NULL; i++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (i);
      g_autoptr (NbPosition) picture = nb_preset_get_position (preset, NB_SIZE_SMALL, rand);
      GtkWidget *medals = nb_medal_row_new (self->play, preset, MEDALS_HEIGHT);

      add_card (cards, nb_thumbnail_new (picture, 76, EMBLEM_SIZE),
                nb_text_new (nb_preset_get_title (preset, NB_N_SIZES), "heading"), medals,
                gtk_widget_get_tooltip_text (medals));
    }
}

static void
update (NbTrophiesPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  nb_widget_unparent_children (self->groups);
  list_totals (self);
  list_opponents (self);
  list_medals (self);
}

void
nb_trophies_page_attach (NbTrophiesPage *self, NbPlay *play)
{
  self->play = play;
  nb_widget_watch_mapped (self, G_CALLBACK (update));
}

static void
nb_trophies_page_class_init (NbTrophiesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("play/trophies-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbTrophiesPage, groups);
}

static void
nb_trophies_page_init (NbTrophiesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
