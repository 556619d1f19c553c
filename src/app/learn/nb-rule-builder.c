#include "app/learn/nb-rule-builder.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-signals.h"

#define PHRASE_CHARACTERS 32
#define BUTTON_CHARACTERS 24

/* The widgets for one phrase, which read as its words: the choice shows those before the first
 * blank, and labels the rest. They are made when they are first needed. */
typedef struct
{
  GtkDropDown *choice;
  GtkSpinButton *blanks[NB_MOST_BLANKS];
  const NbPhrase *spelt; /* The one that the labels are of, or NULL. */
} Slot;

struct _NbRuleBuilder
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkBox *clauses;
  GtkWidget *add_button, *remove_button;
  GtkButton *try_button;
  Slot slots[NB_MOST_CONDITIONS][NB_N_ROLES];
  guint n_made;

  NbPhrasebook *book;
  NbGuess guess;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (NbRuleBuilder, nb_rule_builder, GTK_TYPE_BOX)

static void show_guess (NbRuleBuilder *self);

static void
announce (NbRuleBuilder *self)
{
  show_guess (self);
  g_signal_emit_by_name (self, "changed");
}

static void
on_edited (NbRuleBuilder *self)
{
  if (self->is_showing)
    return;
  for (guint clause = 0; clause < self->n_made; clause++)
    for (NbRole role = 0; role < NB_N_ROLES; role++)
      {
        const Slot *slot = &self->slots[clause][role];
        NbWording *wording = &self->guess.clauses[clause][role];

        for (guint i = 0; i < NB_MOST_BLANKS; i++)
          wording->numbers[i] = gtk_spin_button_get_value_as_int (slot->blanks[i]);
        if (wording->phrase != gtk_drop_down_get_selected (slot->choice))
          nb_guess_choose (&self->guess, self->book, clause, role,
                           gtk_drop_down_get_selected (slot->choice));
      }
  announce (self);
}

static void
wrap_phrase (GtkListItemFactory *factory, GtkListItem *item)
{
  g_object_set (gtk_list_item_get_child (item), "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE,
                "max-width-chars", PHRASE_CHARACTERS, NULL);
}

/* A drop-down does not trade width for height, so its label must not shrink. */
static void
show_opening (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkLabel *label = GTK_LABEL (gtk_list_item_get_child (item));
  g_auto (GStrv) parts = g_strsplit (gtk_label_get_text (label), NB_BLANK_SIGN, 2);
  const char *opening = *g_strstrip (parts[0]) != '\0' ? parts[0] : "…";
  gboolean wraps = g_utf8_strlen (opening, -1) > BUTTON_CHARACTERS;
  int width = wraps ? BUTTON_CHARACTERS : -1;

  g_object_set (label, "label", opening, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", wraps,
                "width-chars", width, "max-width-chars", width, NULL);
}

static void
add_slot (NbRuleBuilder *self, NbWrapBox *row, Slot *slot, NbRole role)
{
  static const char *const names[] = { N_ ("How the conditions are joined"), N_ ("What to look at"),
                                       N_ ("What must be true of it"),
                                       N_ ("What to compare it with") };
  g_autoptr (GtkListItemFactory) factory = nb_string_factory_new (PHRASE_CHARACTERS);
  g_autoptr (GtkListItemFactory) button = nb_string_factory_new (-1);
  g_autoptr (GtkStringList) phrases = gtk_string_list_new (NULL);

  for (guint i = 0; i < self->book->phrases[role]->len; i++)
    gtk_string_list_take (phrases,
                          nb_phrase_fill_words (nb_phrasebook_get (self->book, role, i), NULL));
  g_signal_connect (factory, "setup", G_CALLBACK (wrap_phrase), NULL);
  g_signal_connect (button, "bind", G_CALLBACK (show_opening), NULL);
  *slot = (Slot){ g_object_new (GTK_TYPE_DROP_DOWN, "factory", button, "list-factory", factory,
                                "model", phrases, NULL) };
  nb_widget_set_accessible_name (slot->choice, _ (names[role]));
  nb_signal_listen (slot->choice, "notify::selected", on_edited, self);
  nb_wrap_box_append (row, GTK_WIDGET (slot->choice));
  for (guint i = 0; i < NB_MOST_BLANKS; i++)
    {
      g_autofree char *name = g_strdup_printf (_ ("Number %u of the phrase"), i + 1);

      slot->blanks[i] = GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (0, NB_LARGEST_BLANK, 1));
      gtk_widget_add_css_class (GTK_WIDGET (slot->blanks[i]), "blank");
      g_object_set (slot->blanks[i], "valign", GTK_ALIGN_CENTER, "visible", FALSE, NULL);
      nb_widget_set_accessible_name (slot->blanks[i], name);
      nb_signal_listen (slot->blanks[i], "value-changed", on_edited, self);
      nb_wrap_box_append (row, GTK_WIDGET (slot->blanks[i]));
    }
}

static void
remove_words_after (gpointer widget)
{
  GtkWidget *next;

  while (GTK_IS_LABEL (next = gtk_widget_get_next_sibling (widget)))
    gtk_widget_unparent (next);
}

/* A label for each, so that they wrap as text does. Returns the last. */
static GtkWidget *
add_words_after (GtkWidget *last, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  for (GStrv word = words; *word != NULL; word++)
    if (**word != '\0' && !g_str_equal (*word, ","))
      {
        GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", *word, "accessible-role",
                                         GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

        gtk_widget_insert_after (label, gtk_widget_get_parent (last), last);
        last = label;
      }
  return last;
}

static void
spell (Slot *slot, const NbPhrase *phrase)
{
  g_auto (GStrv) parts = phrase != NULL ? nb_phrase_split_words (phrase) : NULL;
  GtkWidget *last = GTK_WIDGET (slot->choice);

  slot->spelt = phrase;
  for (guint i = 0; i < NB_MOST_BLANKS; i++)
    {
      remove_words_after (slot->blanks[i]);
      gtk_widget_set_visible (GTK_WIDGET (slot->blanks[i]), FALSE);
    }
  for (guint i = 1; parts != NULL && i < g_strv_length (parts); i += 2)
    {
      GtkWidget *blank = GTK_WIDGET (slot->blanks[*parts[i] - '1']);

      gtk_widget_insert_after (blank, gtk_widget_get_parent (last), last);
      gtk_widget_set_visible (blank, TRUE);
      last = parts[i + 1] != NULL ? add_words_after (blank, parts[i + 1]) : blank;
    }
}

static void
show_slot (NbRuleBuilder *self, guint clause, NbRole role)
{
  Slot *slot = &self->slots[clause][role];
  const NbWording *wording = &self->guess.clauses[clause][role];
  gboolean is_used = nb_guess_has (&self->guess, self->book, clause, role);
  const NbPhrase *phrase = is_used ? nb_phrasebook_get (self->book, role, wording->phrase) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (slot->choice), is_used);
  gtk_drop_down_set_selected (slot->choice, wording->phrase);
  if (phrase != slot->spelt)
    spell (slot, phrase);
  for (guint i = 0; i < NB_MOST_BLANKS; i++)
    gtk_spin_button_set_value (slot->blanks[i], wording->numbers[i]);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (slot->choice)),
                          clause < self->guess.n_clauses);
}

static void
show_guess (NbRuleBuilder *self)
{
  g_autofree char *sentence = nb_guess_describe (&self->guess, self->book);

  self->is_showing = TRUE;
  for (; self->n_made < self->guess.n_clauses; self->n_made++)
    {
      NbWrapBox *row = g_object_new (NB_TYPE_WRAP_BOX, NULL);

      for (NbRole role = 0; role < NB_N_ROLES; role++)
        add_slot (self, row, &self->slots[self->n_made][role], role);
      gtk_box_append (self->clauses, GTK_WIDGET (row));
    }
  for (guint clause = 0; clause < self->n_made; clause++)
    for (NbRole role = 0; role < NB_N_ROLES; role++)
      show_slot (self, clause, role);
  self->is_showing = FALSE;
  nb_widget_set_accessible_description (self->try_button, sentence);
  gtk_widget_set_sensitive (self->add_button, self->guess.n_clauses < NB_MOST_CONDITIONS);
  gtk_widget_set_visible (self->remove_button, self->guess.n_clauses > 1);
}

void
nb_rule_builder_show (NbRuleBuilder *self, NbPhrasebook *book, const NbGuess *guess)
{
  if (book == self->book && memcmp (guess, &self->guess, sizeof *guess) == 0)
    return;
  if (book != self->book)
    {
      self->is_showing = TRUE;
      g_clear_pointer (&self->book, nb_phrasebook_unref);
      self->book = nb_phrasebook_ref (book);
      self->n_made = 0;
      nb_widget_unparent_children (self->clauses);
    }
  self->guess = *guess;
  gtk_label_set_text (self->heading, book->is_about_nimbers
                                         ? _ ("In every position…")
                                         : _ ("It is a P-position exactly when…"));
  show_guess (self);
}

const NbGuess *
nb_rule_builder_get_guess (NbRuleBuilder *self)
{
  return &self->guess;
}

void
nb_rule_builder_set_button_label (NbRuleBuilder *self, const char *label)
{
  gtk_button_set_label (self->try_button, label);
}

static void
on_add (NbRuleBuilder *self)
{
  self->guess.n_clauses++;
  announce (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->slots[self->guess.n_clauses - 1][NB_ROLE_JOINT].choice));
}

static void
on_remove (NbRuleBuilder *self)
{
  self->guess.n_clauses--;
  announce (self);
  gtk_widget_grab_focus (self->add_button);
}

/* A number that is still being typed counts too. */
static void
on_try (NbRuleBuilder *self)
{
  for (guint clause = 0; clause < self->n_made; clause++)
    for (NbRole role = 0; role < NB_N_ROLES; role++)
      for (guint i = 0; i < NB_MOST_BLANKS; i++)
        gtk_spin_button_update (self->slots[clause][role].blanks[i]);
  g_signal_emit_by_name (self, "try");
}

static void
nb_rule_builder_finalize (GObject *object)
{
  g_clear_pointer (&NB_RULE_BUILDER (object)->book, nb_phrasebook_unref);
  G_OBJECT_CLASS (nb_rule_builder_parent_class)->finalize (object);
}

static void
nb_rule_builder_class_init (NbRuleBuilderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_rule_builder_finalize;
  nb_signal_new (klass, "changed", G_TYPE_NONE);
  nb_signal_new (klass, "try", G_TYPE_NONE);
  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("learn/rule-builder.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbRuleBuilder, heading);
  gtk_widget_class_bind_template_child (widget_class, NbRuleBuilder, clauses);
  gtk_widget_class_bind_template_child (widget_class, NbRuleBuilder, add_button);
  gtk_widget_class_bind_template_child (widget_class, NbRuleBuilder, remove_button);
  gtk_widget_class_bind_template_child (widget_class, NbRuleBuilder, try_button);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
  gtk_widget_class_bind_template_callback (widget_class, on_try);
}

static void
nb_rule_builder_init (NbRuleBuilder *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
