#pragma once

/* A pupil's two files in a class. The card says who the pupil is, and holds the pupil's key, sealed
 * to the teacher. The work is sealed with that key. The key comes from the pupil's code, and the
 * pupil's id from the key, so nobody else can write under that id. */

#include "session/class/nb-charter.h"
#include "session/learn/nb-pupil.h"

/* The name of each of these files starts with the pupil's id. */
#define NB_WORK_FOLDER "work"
#define NB_CARD_SUFFIX ".card"
#define NB_WORK_SUFFIX ".work"
/* A card that is not sealed, since its class has not been set up. It stays on its computer. */
#define NB_WAITING_SUFFIX ".waiting"

#define NB_LONGEST_NAME 60

/* It does not change once another thread can see it. */
typedef struct
{
  char *id;
  char *name;
  char *salt;
  gint64 time;  /* When the pupil joined, in seconds since 1970. */
  char *sealed; /* Or NULL. */

  /* Known only once the card is open. */
  char *code; /* Until then it is NULL. */
  NbKey key;
  gboolean has_earlier_work; /* From a file of that name, from before the class was set up. */
} NbCard;

/* These two are slow. They return an open card. The second fails if @code, as typed, is wrong. */
NbCard *nb_card_new (const char *name, GError **error);
NbCard *nb_card_open_by_code (const NbCard *self, const char *code, GError **error);

/* With the teacher's secret key. Returns NULL if the card is not one of that class. */
NbCard *nb_card_open (const NbCard *self, const NbKey *secret);

/* A copy with the name that the teacher has given that pupil, if any. @charter may be NULL. */
NbCard *nb_card_as_named (const NbCard *self, const NbCharter *charter);

NbCard *nb_card_copy (const NbCard *self);
NbCard *nb_card_ref (NbCard *self);
void nb_card_unref (NbCard *self);

/* @self must be open. With a NULL @charter the text is not sealed. */
char *nb_card_print (const NbCard *self, const NbCharter *charter);
NbCard *nb_card_parse (const char *text, GError **error);

char *nb_card_seal_work (const NbCard *self, const NbPupil *pupil);
NbPupil *nb_card_unseal_work (const NbCard *self, const char *text, GError **error);

/* A name for a file of this pupil that no other writer has. */
char *nb_card_name_file (const NbCard *self, const char *suffix);

/* The id that a file's name starts with, or NULL. */
char *nb_card_id_from_file (const char *name);

/* "Joined on …", which tells namesakes apart. */
char *nb_card_describe_joining (const NbCard *self);

/* By name, and namesakes by when they joined. For g_ptr_array_sort (). */
int nb_cards_compare (gconstpointer a, gconstpointer b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbCard, nb_card_unref)
