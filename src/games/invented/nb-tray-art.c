/* Each number is a stack, and all have the same number of places. One that has more chips than
 * that has a break in its middle. A rule that splits has several trays, for the first terms that
 * can still move. */

#include "core/nb-words.h"
#include "draw/nb-layout.h"
#include "games/invented/nb-foresight.h"
#include "games/invented/nb-invented-art.h"
#include "games/invented/nb-rule-examples.h"
#include "games/invented/nb-rule-refusal.h"

#define MOST_LEVELS 60
#define EDITING_STEP 4
#define CHIP_WIDTH 1.25
#define HEAP_PITCH 2.0
#define TRAY_GAP 0.35
#define HEADROOM 0.85
#define FOOT 0.95
#define FULL_THICKNESS 0.32
#define MOST_THICK_CHIPS 10
#define GROWTH 0.075
#define MOST_EASY_CHIPS 14
#define NO_TERM G_MAXUINT

static guint
count_heaps (const NbTerm *term)
{
  g_assert (nb_term_get_move_rule (term)->n_numbers > 0);
  return nb_term_get_move_rule (term)->n_numbers;
}

static guint
count_trays (const NbTerm *start)
{
  return nb_term_get_move_rule (start)->splits ? MAX (2, 6 / count_heaps (start)) : 1;
}

static guint
count_levels (const NbTerm *start, gboolean editing)
{
  guint most = 1;

  for (guint heap = 0; heap < count_heaps (start); heap++)
    most = MAX (most, nb_invented_foresee (start, heap));
  g_assert (most >= 1 && most < G_MAXINT);
  return MIN (editing ? most - most % EDITING_STEP + EDITING_STEP : most, MOST_LEVELS);
}

static double
get_tray_width (const NbLayout *layout)
{
  return count_heaps (&layout->start) * HEAP_PITCH;
}

static void
lay_out (NbLayout *layout)
{
  guint levels = count_levels (&layout->start, layout->editing),
        trays = count_trays (&layout->start);
  guint tallest = MAX (levels, MOST_THICK_CHIPS);

  layout->columns = levels;
  layout->n_places = trays * count_heaps (&layout->start) * levels;
  layout->pitch =
      (MOST_THICK_CHIPS * FULL_THICKNESS + (tallest - MOST_THICK_CHIPS) * GROWTH) / tallest;
  layout->is_fine = levels > MOST_EASY_CHIPS;
  layout->takes_more = !nb_term_get_move_rule (&layout->start)->never_grows;
  layout->width = trays * (get_tray_width (layout) + TRAY_GAP) - TRAY_GAP;
  layout->height = HEADROOM + levels * layout->pitch + FOOT;
}

static NbRect
locate (const NbLayout *layout, NbPlace place)
{
  guint stack = place / layout->columns, tray = stack / count_heaps (&layout->start);

  return (NbRect){ (stack + 0.5) * HEAP_PITCH + tray * TRAY_GAP - CHIP_WIDTH / 2,
                   layout->height - FOOT - (place % layout->columns + 1.0) * layout->pitch,
                   CHIP_WIDTH, layout->pitch };
}

/* The index in @remains, or NO_TERM. */
static guint
find_term (const NbRemains *remains, guint tray)
{
  gboolean all_fit = remains->n_terms <= count_trays (remains->start);

  for (guint i = 0; i < remains->n_terms; i++)
    if ((all_fit || nb_term_can_move (&remains->terms[i])) && tray-- == 0)
      return i;
  return NO_TERM;
}

/* What a click at that level makes of a heap: a chip goes with all above it, and a gap is filled.
 */
static gint64
read_level (guint levels, gint64 chips, guint level)
{
  if (chips > levels)
    return level < levels / 2 ? level : chips - (levels - level);
  return level < chips ? level : level + 1;
}

/* The reverse. It is @levels if there is none. */
static guint
find_level (guint levels, gint64 chips, gint64 size)
{
  gint64 level =
      chips > levels && size >= levels / 2 ? levels - (chips - size) : size - (size > chips);

  return level >= 0 && level < levels && read_level (levels, chips, level) == size ? level : levels;
}

typedef struct
{
  guint levels, count;
  NbNumbers before;
  const NbNumbers *wanted; /* Or NULL. */
  gboolean *offered;       /* For the places of one tray. */
} Offers;

static gboolean
offer (const NbRuleMove *move, gpointer data)
{
  const Offers *self = data;

  for (guint heap = 0; heap < self->count; heap++)
    {
      guint level = find_level (self->levels, self->before.at[heap], move->lists[0].at[heap]);

      if (level < self->levels && (self->wanted == NULL || self->wanted->at[heap] == NB_ANY_NUMBER))
        self->offered[heap * self->levels + level] = TRUE;
    }
  return TRUE;
}

static void
list_offers (const NbTerm *term, guint levels, const NbNumbers *wanted, gboolean *offered)
{
  nb_rule_visit_moves (
      term, wanted, offer,
      &(Offers){ levels, count_heaps (term), nb_term_get_numbers (term), wanted, offered });
}

/* A chip is dull unless a click on it starts a move. */
static void
fill (const NbLayout *layout, const NbRemains *remains, NbPiece *pieces)
{
  guint levels = layout->columns, n_in_tray = levels * count_heaps (&layout->start), term;

  for (guint tray = 0;
       tray < count_trays (&layout->start) && (term = find_term (remains, tray)) != NO_TERM; tray++)
    {
      NbNumbers numbers = nb_term_get_numbers (&remains->terms[term]);
      gboolean offered[NB_MOST_NUMBERS * MOST_LEVELS] = { FALSE };

      list_offers (&remains->terms[term], levels, NULL, offered);
      for (guint place = 0; place < n_in_tray; place++)
        {
          gint64 chips = numbers.at[place / levels];
          NbPiece kind = chips > levels && place % levels == levels / 2
                             ? NB_CHIP_BREAK
                             : NB_CHIP + place % levels % 2;

          if (place % levels < chips)
            pieces[tray * n_in_tray + place] =
                kind | (offered[place] || layout->editing ? 0 : NB_PIECE_COVERED);
        }
    }
}

static void
name_heap (const NbBrush *brush, NbPoint at, const NbTerm *term, guint heap)
{
  const NbRuleExample *example = nb_rule_example_find (term->rules);
  gint64 chips = nb_term_get_numbers (term).at[heap];
  g_autofree char *name =
      example != NULL && example->heaps[heap] != NULL
          ? g_strdup_printf ("%s: %" PRId64, _ (example->heaps[heap]), chips)
          : g_strdup_printf ("%c = %" PRId64,
                             nb_move_rule_name_heap (nb_term_get_move_rule (term), heap), chips);

  nb_number_paint (
      brush->cr, brush->theme, at.x * brush->unit, at.y * brush->unit, HEAP_PITCH * brush->unit,
      (NbLabel){ name, brush->palette->ink,
                 CLAMP (0.36 * brush->unit, NB_SMALLEST_TEXT + 2, 1.6 * brush->theme->em), TRUE });
}

static void
paint_ground (const NbLayout *layout, const NbRemains *remains, const NbBrush *brush)
{
  const NbMoveRule *rule = nb_term_get_move_rule (&layout->start);
  double width = get_tray_width (layout), top = layout->height - FOOT - 0.42;

  for (guint tray = 0; tray < count_trays (&layout->start); tray++)
    {
      guint term = find_term (remains, tray);
      double left = tray * (width + TRAY_GAP);

      nb_path_rounded (
          brush->cr,
          nb_rect_scale ((NbRect){ left, top, width, layout->height - top }, brush->unit),
          0.3 * brush->unit);
      if (term == NO_TERM)
        nb_brush_stroke_absent (brush);
      else
        nb_brush_fill_ground (brush);
      for (guint heap = 0; brush->theme != NULL && term != NO_TERM && heap < rule->n_numbers;
           heap++)
        name_heap (brush, (NbPoint){ left + (heap + 0.5) * HEAP_PITCH, layout->height - 0.4 },
                   &remains->terms[term], heap);
    }
}

typedef struct
{
  guint tray, term;
  NbNumbers sizes; /* NB_ANY_NUMBER where nothing is picked. */
} Picks;

/* Only those on the tray of the last count, and in each heap the latest. */
static Picks
read_picks (const NbRemains *remains, guint levels, const NbPlace *places, guint n_places)
{
  guint count = count_heaps (remains->start);
  Picks picks = { n_places > 0 ? places[n_places - 1] / levels / count : 0 };
  NbNumbers numbers;

  picks.term = find_term (remains, picks.tray);
  numbers = nb_term_get_numbers (&remains->terms[picks.term != NO_TERM ? picks.term : 0]);
  for (guint heap = 0; heap < count; heap++)
    picks.sizes.at[heap] = NB_ANY_NUMBER;
  for (guint i = 0; i < n_places; i++)
    if (places[i] / levels / count == picks.tray)
      picks.sizes.at[places[i] / levels % count] =
          read_level (levels, numbers.at[places[i] / levels % count], places[i] % levels);
  return picks;
}

static NbMove
read_gesture (const NbRemains *remains, const NbPlace *places, guint n_places)
{
  Picks picks = read_picks (remains, count_levels (remains->start, FALSE), places, n_places);

  return picks.term != NO_TERM
             ? (NbMove){ picks.term,
                         nb_rule_read_wish (&remains->terms[picks.term], &picks.sizes, NULL) }
             : (NbMove){ 0, G_MAXUINT64 };
}

static NbChoice
choose (const NbLayout *layout,
        const NbRemains *remains,
        const NbPlace *places,
        guint n_places,
        gboolean *offered)
{
  Picks picks = read_picks (remains, layout->columns, places, n_places);
  guint count = count_heaps (remains->start);
  NbChoice choice = { remains->terms[picks.term != NO_TERM ? picks.term : 0] };
  NbNumbers numbers = nb_term_get_numbers (&choice.drafted);

  if (picks.term == NO_TERM)
    return choice;
  nb_rule_read_wish (&choice.drafted, &picks.sizes, &choice.n_results);
  if (offered != NULL)
    list_offers (&choice.drafted, layout->columns, &picks.sizes,
                 offered + (gsize) picks.tray * count * layout->columns);
  for (guint heap = 0; heap < count; heap++)
    numbers.at[heap] =
        picks.sizes.at[heap] != NB_ANY_NUMBER ? picks.sizes.at[heap] : numbers.at[heap];
  choice.drafted.state = nb_numbers_pack (&numbers, count);
  return choice;
}

static void
edit (NbTerm *term, NbPlace place)
{
  guint levels = count_levels (term, TRUE), heap = place / levels % count_heaps (term);
  NbNumbers numbers = nb_term_get_numbers (term);

  numbers.at[heap] = read_level (levels, numbers.at[heap], place % levels);
  term->state = nb_numbers_pack (&numbers, count_heaps (term));
}

static char *
describe (const NbRemains *remains)
{
  NbNumbers numbers = nb_term_get_numbers (remains->terms);
  g_autofree char *sizes = nb_numbers_to_string (&numbers, count_heaps (remains->start), ", ");

  if (remains->n_terms > 1)
    return g_strdup_printf (NB_NGETTEXT ("%u tray", "%u trays", remains->n_terms),
                            remains->n_terms);
  /* Translators: %s lists the sizes of heaps, such as "4, 2, 1". */
  return count_heaps (remains->start) > 1 ? g_strdup_printf (_ ("heaps of %s"), sizes)
                                          : nb_describe_chips (numbers.at[0]);
}

static char *
describe_place (const NbLayout *layout, const NbRemains *remains, NbPlace place)
{
  guint heap = place / layout->columns % count_heaps (remains->start);

  /* Translators: the letter of a heap, and a size. */
  return g_strdup_printf (_ ("Makes %c equal to %u"),
                          nb_move_rule_name_heap (nb_term_get_move_rule (remains->start), heap),
                          (guint) read_picks (remains, layout->columns, &place, 1).sizes.at[heap]);
}

static char *
describe_effect (const NbTerm *term, guint64 move)
{
  g_autoptr (NbPosition) alone = nb_position_new (term, 1, FALSE, NULL);

  return nb_words_for_action (alone, (NbMove){ 0, move });
}

static gboolean
is_subject (const NbLayout *layout, const NbRemains *remains, NbSubject subject, NbPlace place)
{
  return find_term (remains, place / layout->columns / count_heaps (remains->start))
         == subject.term - remains->first;
}

const NbArt nb_tray_art = {
  .shape = &nb_stacked_chip,
  .colour = 0x6C7FE8,
  .gesture = NB_GESTURE_PICKS,
  .lay_out = lay_out,
  .locate = locate,
  .fill = fill,
  .paint_ground = paint_ground,
  .read_gesture = read_gesture,
  .choose = choose,
  .edit = edit,
  .describe = describe,
  .describe_place = describe_place,
  .describe_effect = describe_effect,
  .is_subject = is_subject,
};
