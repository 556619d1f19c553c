#include "app/board/nb-board-private.h"

#include "app/widgets/nb-widget.h"
#include "core/nb-words.h"

struct _NbBoardBar
{
  GtkBox parent_instance;
  GtkDropDown *chooser;
  GtkStringList *letters;
  GtkStack *pages;
  GtkWidget *blank;
  GtkWidget *invitation;
  GtkWidget *draft_box;
  NbTakeBar *takes;
  NbTermEditor *editor;

  NbHand *hand;
  GArray *choices; /* The sites that the chooser lists, as guint. */
  guint chosen;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (NbBoardBar, nb_board_bar, GTK_TYPE_BOX)

static gboolean
has_buttons (const NbSite *site)
{
  return nb_site_is_editing (site)
         || (site->layout.is_fine && nb_site_get_art (site)->counts != NB_COUNTS_NONE);
}

/* For the games in which one click is not the whole move. */
static const char *
get_invitation (const NbTable *table)
{
  const char *text = NULL;

  for (guint i = 0; i < table->sites->len; i++)
    {
      const NbArt *art = nb_site_get_art (nb_table_get_site (table, i));
      NbGesture gesture = art->gesture;

      if (art->invitation != NULL)
        return _ (art->invitation);
      if (art->choose != NULL)
        return nb_table_get_site (table, i)->layout.takes_more
                   ? _ ("Click a heap at the height that it should have.")
                   : _ ("Click a chip to take it and all above it.");
      if (gesture == NB_GESTURE_PICKS)
        return _ ("To flip pieces, click them and then confirm.");
      if (gesture == NB_GESTURE_SPAN)
        text = _ ("Click one piece, or drag across neighbours.");
    }
  return text;
}

gboolean
nb_board_bar_is_needed (const NbTable *table)
{
  for (guint i = 0; i < table->sites->len; i++)
    if (has_buttons (nb_table_get_site (table, i)))
      return TRUE;
  return get_invitation (table) != NULL;
}

static guint
find_choice (NbBoardBar *self, guint site)
{
  for (guint i = 0; i < self->choices->len; i++)
    if (g_array_index (self->choices, guint, i) == site)
      return i;
  return GTK_INVALID_LIST_POSITION;
}

static void
list_choices (NbBoardBar *self, const NbTable *table)
{
  g_autoptr (GArray) old = self->choices;
  g_autoptr (GPtrArray) letters = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  self->choices = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint i = 0; i < table->sites->len; i++)
    if (has_buttons (nb_table_get_site (table, i)))
      g_array_append_val (self->choices, i);
  if (old->len == self->choices->len
      && (old->len == 0 || memcmp (old->data, self->choices->data, old->len * sizeof (guint)) == 0))
    return;
  for (guint i = 0; i < self->choices->len; i++)
    g_ptr_array_add (letters, nb_words_for_letter (g_array_index (self->choices, guint, i)));
  gtk_string_list_splice (self->letters, 0, old->len, (const char *const *) letters->pdata);
  self->chosen = NB_NO_SITE;
}

static GtkWidget *
choose_page (NbBoardBar *self, const NbTable *table)
{
  if (table->mode >= NB_MODE_EDIT)
    return GTK_WIDGET (self->editor);
  if (nb_table_has_draft (table))
    return self->draft_box;
  if (self->choices->len > 0)
    return GTK_WIDGET (self->takes);
  return table->mode == NB_MODE_PLAY && nb_position_can_move (table->shown) ? self->invitation
                                                                            : self->blank;
}

void
nb_board_bar_refresh (NbBoardBar *self)
{
  const NbTable *table = self->hand->table;
  GtkWidget *page;

  self->updating = TRUE;
  list_choices (self, table);
  /* While editing, the newest term is the last one, so start with that. */
  if (self->chosen == NB_NO_SITE && self->choices->len > 0)
    self->chosen = g_array_index (self->choices, guint,
                                  table->mode >= NB_MODE_EDIT ? self->choices->len - 1 : 0);
  gtk_drop_down_set_selected (self->chooser, find_choice (self, self->chosen));
  self->updating = FALSE;

  page = choose_page (self, table);
  gtk_label_set_text (GTK_LABEL (self->invitation),
                      page == self->invitation ? get_invitation (table) : "");
  if (page == GTK_WIDGET (self->editor))
    nb_term_editor_show (self->editor, self->hand, nb_table_get_site (table, self->chosen));
  if (page == GTK_WIDGET (self->takes))
    nb_take_bar_show (self->takes, self->hand, nb_table_get_site (table, self->chosen));
  gtk_stack_set_visible_child (self->pages, page);
  gtk_widget_set_visible (GTK_WIDGET (self->chooser), page != self->draft_box
                                                          && self->choices->len > 0
                                                          && table->sites->len > 1);
}

void
nb_board_bar_choose (NbBoardBar *self, guint site)
{
  if (site == self->chosen || find_choice (self, site) == GTK_INVALID_LIST_POSITION)
    return;
  self->chosen = site;
  nb_board_bar_refresh (self);
}

guint
nb_board_bar_get_chosen (NbBoardBar *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->chooser)) ? self->chosen : NB_NO_SITE;
}

static void
on_chosen (NbBoardBar *self)
{
  guint choice = gtk_drop_down_get_selected (self->chooser);

  if (!self->updating && choice < self->choices->len)
    nb_hand_select (self->hand, nb_table_get_site (self->hand->table,
                                                   g_array_index (self->choices, guint, choice)));
}

static void
nb_board_bar_finalize (GObject *object)
{
  g_array_unref (NB_BOARD_BAR (object)->choices);
  G_OBJECT_CLASS (nb_board_bar_parent_class)->finalize (object);
}

static void
nb_board_bar_class_init (NbBoardBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_board_bar_finalize;
  g_type_ensure (NB_TYPE_TAKE_BAR);
  g_type_ensure (NB_TYPE_TERM_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("board/board-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbBoardBar, chooser);
  gtk_widget_class_bind_template_child (widget_class, NbBoardBar, letters);
  gtk_widget_class_bind_template_child (widget_class, NbBoardBar, pages);
  gtk_widget_class_bind_template_child (widget_class, NbBoardBar, blank);
  gtk_widget_class_bind_template_child (widget_class, NbBoardBar, invitation);
  gtk_widget_class_bind_template_child (widget_class, NbBoardBar, draft_box);
  gtk_widget_class_bind_template_child (widget_class, NbBoardBar, takes);
  gtk_widget_class_bind_template_child (widget_class, NbBoardBar, editor);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void
nb_board_bar_init (NbBoardBar *self)
{
  self->choices = g_array_new (FALSE, FALSE, sizeof (guint));
  self->chosen = NB_NO_SITE;
  self->updating = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
}

NbBoardBar *
nb_board_bar_new (NbHand *hand)
{
  NbBoardBar *self = g_object_new (NB_TYPE_BOARD_BAR, NULL);

  self->hand = hand;
  return self;
}
