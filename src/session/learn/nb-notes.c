#include "session/learn/nb-notes.h"

const NbNamed nb_phases[] = {
  { "play", NC_ ("phase", "Play") },
  { "collect", NC_ ("phase", "Collect") },
  { "conjecture", NC_ ("phase", "Conjecture") },
  { "test", NC_ ("phase", "Test") },
  { "explain", NC_ ("phase", "Explain") },
  { NULL },
};

const NbNamed nb_note_topics[] = {
  { "timing", N_ ("Timing") },
  { "mistake", N_ ("Usual Mistakes") },
  { "ask", N_ ("Questions to Ask") },
  { "extension", N_ ("Extension") },
  { NULL },
};

const char *
nb_element_name_phase (const NbElement *element)
{
  for (const NbNamed *phase = nb_phases; phase->id != NULL; phase++)
    if (g_strcmp0 (phase->id, nb_element_get (element, "phase")) == 0)
      return g_dpgettext2 (NULL, "phase", phase->label);
  return NULL;
}

gboolean
nb_chapter_has_notes (const NbChapter *self)
{
  const NbElement *notes = nb_element_find (self->data, "notes");

  return notes != NULL && notes->children->len > 0;
}

static char *
write_timing (const NbElement *note, const char *words, guint from, guint to)
{
  /* Translators: the minutes of a lesson, from the first number to the second. */
  g_autofree char *minutes = g_strdup_printf (_ ("%u–%u min"), from, to);
  g_autofree char *lead = g_strjoin (" · ", minutes, nb_element_name_phase (note), NULL);
  g_autofree char *escaped = g_markup_escape_text (lead, -1);

  return g_strdup_printf ("<b>%s</b>\u2002%s", escaped, words);
}

GStrv
nb_chapter_list_notes (const NbChapter *self, const char *topic)
{
  const NbElement *notes = nb_element_find (self->data, "notes"), *note;
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();
  guint clock = 0;

  for (guint i = 0; notes != NULL && (note = nb_element_find_nth (notes, topic, i)) != NULL; i++)
    {
      guint minutes = nb_element_get_number (note, "minutes", 0);
      g_autofree char *words = nb_element_to_markup (note);
      g_autofree char *timing = write_timing (note, words, clock, clock + minutes);

      g_strv_builder_add (lines, minutes > 0 ? timing : words);
      clock += minutes;
    }
  return g_strv_builder_end (lines);
}
