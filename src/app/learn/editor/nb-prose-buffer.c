#include "app/learn/editor/nb-prose-buffer.h"

/* It breaks a line without ending the paragraph. */
#define LINE_SEPARATOR "\u2028"

static GtkTextTag *
get_tag (GtkTextBuffer *buffer, NbEmphasis emphasis)
{
  const char *name = emphasis == NB_EMPHASIS_BOLD ? "bold" : "italic";
  GtkTextTag *tag = gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), name);

  if (tag != NULL)
    return tag;
  return emphasis == NB_EMPHASIS_BOLD
             ? gtk_text_buffer_create_tag (buffer, name, "weight", PANGO_WEIGHT_BOLD, NULL)
             : gtk_text_buffer_create_tag (buffer, name, "style", PANGO_STYLE_ITALIC, NULL);
}

static void
append (GtkTextBuffer *buffer, const char *text, NbEmphasis emphasis)
{
  GtkTextTag *bold = emphasis & NB_EMPHASIS_BOLD ? get_tag (buffer, NB_EMPHASIS_BOLD) : NULL;
  GtkTextTag *italic = emphasis & NB_EMPHASIS_ITALIC ? get_tag (buffer, NB_EMPHASIS_ITALIC) : NULL;
  GtkTextIter end;

  gtk_text_buffer_get_end_iter (buffer, &end);
  gtk_text_buffer_insert_with_tags (buffer, &end, text, -1, bold != NULL ? bold : italic,
                                    bold != NULL ? italic : NULL, NULL);
}

static void
append_prose (GtkTextBuffer *buffer, const NbProse *prose)
{
  for (gsize start = 0, end; start < prose->text->len; start = end)
    {
      g_autoptr (GString) run = NULL;

      end = nb_prose_find_run_end (prose, start);
      run = g_string_new_len (prose->text->str + start, (gssize) (end - start));
      g_string_replace (run, "\n", LINE_SEPARATOR, 0);
      append (buffer, run->str, prose->emphasis->data[start]);
    }
}

void
nb_prose_buffer_fill (GtkTextBuffer *buffer, const NbElement *owner, const char *child)
{
  gtk_text_buffer_begin_irreversible_action (buffer);
  gtk_text_buffer_set_text (buffer, "", 0);
  if (owner != NULL && child == NULL)
    append_prose (buffer, owner->prose);
  for (guint i = 0; owner != NULL && child != NULL && i < nb_element_count (owner, child); i++)
    {
      append (buffer, i > 0 ? "\n" : "", NB_EMPHASIS_NONE);
      append_prose (buffer, nb_element_find_nth (owner, child, i)->prose);
    }
  gtk_text_buffer_end_irreversible_action (buffer);
}

GPtrArray *
nb_prose_buffer_read (GtkTextBuffer *buffer, gboolean by_paragraph)
{
  GPtrArray *paragraphs = g_ptr_array_new_with_free_func (nb_prose_free);
  GtkTextTag *bold = get_tag (buffer, NB_EMPHASIS_BOLD);
  GtkTextTag *italic = get_tag (buffer, NB_EMPHASIS_ITALIC);
  GtkTextIter at;

  g_ptr_array_add (paragraphs, nb_prose_new (NULL));
  for (gtk_text_buffer_get_start_iter (buffer, &at); !gtk_text_iter_is_end (&at);
       gtk_text_iter_forward_char (&at))
    {
      NbProse *prose = paragraphs->pdata[paragraphs->len - 1];
      char character[8] = "";

      g_unichar_to_utf8 (gtk_text_iter_get_char (&at), character);
      if (*character == '\n' && by_paragraph)
        g_ptr_array_add (paragraphs, nb_prose_new (NULL));
      else if (*character == '\n' || g_str_equal (character, LINE_SEPARATOR))
        nb_prose_append_break (prose);
      else
        nb_prose_append (prose, character,
                         (gtk_text_iter_has_tag (&at, bold) ? NB_EMPHASIS_BOLD : 0)
                             | (gtk_text_iter_has_tag (&at, italic) ? NB_EMPHASIS_ITALIC : 0));
    }
  for (guint i = 0; i < paragraphs->len; i++)
    nb_prose_trim (paragraphs->pdata[i]);
  return paragraphs;
}
