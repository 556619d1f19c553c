#include "solver/nb-genus.h"

NbGenus
nb_genus_of_nim (guint64 nimber, gboolean is_large)
{
  return is_large ? (NbGenus){ nimber, 2, { nimber, nimber ^ 2 } }
                  : (NbGenus){ nimber, 3, { nimber ^ 1, nimber ^ 2, nimber } };
}

gboolean
nb_genus_is_tame (const NbGenus *self)
{
  NbGenus like = nb_genus_of_nim (self->nimber, self->length == 2 || self->nimber > 1);

  return memcmp (self, &like, sizeof like) == 0;
}

char *
nb_genus_to_string (const NbGenus *self)
{
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  GString *text = g_string_new (NULL);
  gboolean is_wide = FALSE;

  g_string_printf (text, "%" PRIu64, self->nimber);
  for (guint i = 0; i < self->length; i++)
    is_wide |= self->values[i] > 9;
  for (guint i = 0; i < self->length; i++)
    {
      g_autofree char *digits = g_strdup_printf ("%" PRIu64, self->values[i]);

      g_string_append (text, is_wide && i > 0 ? " " : "");
      for (const char *digit = digits; *digit != '\0'; digit++)
        g_string_append (text, raised[*digit - '0']);
    }
  return g_string_free (text, FALSE);
}

/* A genus is known by 1 more than its index. */
static const NbGenus *
get_genus (const NbMisere *cache, guint32 id)
{
  return (const NbGenus *) cache->genera.items + id - 1;
}

static guint64
get_value (const NbGenus *self, guint index)
{
  return self->values[index < self->length ? index : self->length - 2 + (index - self->length) % 2];
}

/* Of the values of @options at @index, or with -1 of their nimbers, and of two more numbers. */
static guint64
find_mex (const NbMisere *cache, const GArray *options, int index, guint64 also, guint64 and_also)
{
  guint room = options->len + 3, mex = 0;
  guint8 few[64] = { 0 };
  g_autofree guint8 *many = room > sizeof few ? g_malloc0 (room) : NULL;
  guint8 *seen = many != NULL ? many : few;

  for (guint i = 0; i < options->len; i++)
    {
      const NbGenus *option = get_genus (cache, g_array_index (options, guint32, i));

      seen[MIN (index < 0 ? option->nimber : get_value (option, index), room - 1)] = TRUE;
    }
  while (mex + 1 < room && (seen[mex] || mex == also || mex == and_also))
    mex++;
  return mex;
}

/* Beside one more ∗2, a player may also take that to ∗1 or to nothing. The length stays 0 if the
 * values do not settle in time. */
static NbGenus
combine (const NbMisere *cache, const GArray *options)
{
  NbGenus genus = { find_mex (cache, options, -1, NB_UNKNOWN, NB_UNKNOWN) };
  guint64 *values = genus.values;
  guint settled = 2, length;

  for (guint i = 0; i < options->len; i++)
    settled = MAX (settled, get_genus (cache, g_array_index (options, guint32, i))->length);
  values[0] = options->len > 0 ? find_mex (cache, options, 0, NB_UNKNOWN, NB_UNKNOWN) : 1;
  for (length = 1; length <= settled || values[length - 1] != values[length - 3]; length++)
    {
      if (length == NB_LONGEST_GENUS)
        return genus;
      values[length] =
          find_mex (cache, options, (int) length, values[length - 1], values[length - 1] ^ 1);
    }
  while (length > 2 && values[length - 1] == values[length - 3])
    values[--length] = 0;
  genus.length = length;
  return genus;
}

static guint32
intern (NbSumSearch *search, const NbGenus *genus)
{
  NbMisere *cache = search->cache;
  guint64 hash = genus->nimber;
  guint32 id;

  if (genus->length == 0)
    return nb_fail (search->error, NB_ERROR_UNSOLVED, _ ("This genus is too long to write down."));
  for (guint i = 0; i < genus->length; i++)
    hash = hash * 1000003 + genus->values[i];
  for (; nb_memo_lookup (cache->genus_for, hash, &id); hash++)
    if (memcmp (get_genus (cache, id), genus, sizeof *genus) == 0)
      return id;
  if (!nb_budget_reserve (cache->budget, &cache->genera, (cache->n_genera + 1) * sizeof *genus,
                          search->effort, search->error))
    return 0;
  ((NbGenus *) cache->genera.items)[cache->n_genera++] = *genus;
  return nb_memo_store (cache->genus_for, hash, cache->n_genera, search->effort, search->error)
             ? cache->n_genera
             : 0;
}

typedef struct
{
  NbSumSearch *search;
  NbSum sum;
  guint moved;
  GArray *options;
} Turn;

static guint32 find (NbSumSearch *search, NbSum sum);

static gboolean
add_option (const NbOption *option, gpointer data)
{
  Turn *turn = data;
  NbSum after;
  guint32 id = nb_sum_play (turn->search, turn->sum, turn->moved, option, &after)
                   ? find (turn->search, after)
                   : 0;
  guint known = turn->options->len;

  if (id == 0)
    return FALSE;
  g_array_set_size (turn->search->stack, after.start);
  /* Most options share a few genera. Looking at the last ones keeps the list short. */
  for (guint i = 0; i < MIN (known, 32); i++)
    if (g_array_index (turn->options, guint32, known - 1 - i) == id)
      return TRUE;
  g_array_append_val (turn->options, id);
  return TRUE;
}

static guint32
search_options (NbSumSearch *search, NbSum sum)
{
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (guint32));
  NbGenus genus;

  for (Turn turn = { search, sum, 0, options }; turn.moved < sum.length; turn.moved++)
    {
      const guint32 *numbers = nb_sum_get_numbers (search, sum);

      if ((turn.moved == 0 || numbers[turn.moved] != numbers[turn.moved - 1])
          && !nb_sum_visit_options (search, sum, turn.moved, add_option, &turn))
        return 0;
    }
  genus = combine (search->cache, options);
  return intern (search, &genus);
}

static guint32
find (NbSumSearch *search, NbSum sum)
{
  guint64 key = 0;
  guint32 entry, id;

  if ((search->visits++ % 1024 == 0 && !nb_effort_continue (search->effort, -1, search->error))
      || !nb_sum_find_entry (search, sum, &key, &entry))
    return 0;
  key = entry >> NB_VERDICT_BITS;
  if (nb_memo_lookup (search->cache->genus_of, key, &id))
    return id;
  if (!nb_sum_descend (search, sum))
    return 0;
  id = search_options (search, sum);
  search->depth--;
  return id != 0 && nb_memo_store (search->cache->genus_of, key, id, search->effort, search->error)
             ? id
             : 0;
}

/* Each size that a Nim heap can shrink to is another sum, and another genus. */
static double
count_unavoidable_bytes (const NbSumSearch *search, NbSum sum)
{
  double largest = 0;

  for (guint i = 0; i < sum.length; i++)
    {
      NbSumPart part = nb_sum_get_part (search, sum, i);

      if (part.kind == NB_NIM_KIND)
        largest = MAX (largest, (double) part.state);
    }
  return largest * (sizeof (NbGenus) + 2 * NB_MEMO_ENTRY_BYTES);
}

gboolean
nb_genus_search (
    NbMisere *cache, const NbPosition *position, NbGenus *genus, NbEffort *effort, GError **error)
{
  g_autoptr (GArray) stack = g_array_sized_new (FALSE, FALSE, sizeof (guint32), 1024);
  NbSumSearch search = { cache, effort, error, stack };
  NbSum sum;
  guint32 id;

  if (!nb_sum_start (&search, position, &sum)
      || !nb_budget_check (cache->budget, count_unavoidable_bytes (&search, sum), effort, error))
    return FALSE;
  id = nb_sum_value_at_any_depth (&search, sum, find);
  if (id != 0)
    *genus = *get_genus (cache, id);
  return id != 0;
}
