#pragma once

/* A question about a template, ready to be put to its positions. It never changes, so any thread
 * may hold it. */

#include "study/nb-condition.h"
#include "study/nb-question.h"
#include "study/patterns/nb-template.h"

#define NB_MOST_TABLE_ROWS 4000000

typedef struct
{
  NbQuestion *question;
  NbTemplate *template;
  guint64 side;               /* How many values each letter has. */
  NbCondition *where, *claim; /* NULL where they are blank. */
} NbInquiry;

typedef enum
{
  NB_FIELD_TEMPLATE,
  NB_FIELD_RANGE,
  NB_FIELD_WHERE,
  NB_FIELD_CLAIM,
} NbField;

/* On failure *@blamed says which part of @question is wrong. */
NbInquiry *nb_inquiry_new (NbQuestion *question, NbField *blamed, GError **error);
NbInquiry *nb_inquiry_ref (NbInquiry *self);
void nb_inquiry_unref (NbInquiry *self);

/* Fails with NB_ERROR_LIMIT if there are too many positions to visit. */
gboolean nb_inquiry_check_size (const NbInquiry *self, GError **error);

/* The formulas' names for @template. The array holds NbQuantity, which need an NbRow's probe. */
GArray *nb_template_list_quantities (const NbTemplate *template);

/* One position, and what the formulas say about it. */
typedef struct
{
  NbProbe probe;
  guint64 numbers[NB_MOST_LETTERS];
  NbTruth is_picked; /* By "where". */
  NbTruth holds;     /* True if there is no claim, or if it is not picked. */
} NbRow;

/* Fills in the row of its numbers. Returns FALSE if they make no position. A fault in a formula
 * becomes the valuer's error. */
gboolean nb_inquiry_put (const NbInquiry *self, NbValuer *valuer, NbRow *row);
void nb_row_clear (NbRow *self);

/* Return FALSE to stop. */
typedef gboolean (*NbRowVisitor) (NbRow *row, gpointer data);

/* The first letter changes slowest. Returns FALSE if it was stopped, or if the valuer has an error.
 */
gboolean
nb_inquiry_visit (const NbInquiry *self, NbValuer *valuer, NbRowVisitor visit, gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbInquiry, nb_inquiry_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NbRow, nb_row_clear)
