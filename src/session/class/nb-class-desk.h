#pragma once

/* A class as its teacher sees it.
 *
 * "changed": anything that the getters return has.
 * "refused" (const char *): what was asked for failed, or was done only in part.
 * "found-set" (NbChapter *): it has taken in that set.
 * "plan-changed": the plan is new, or can be changed now that it is open. */

#include "session/class/nb-register.h"
#include "session/class/nb-tie-file.h"

#define NB_TYPE_CLASS_DESK (nb_class_desk_get_type ())
G_DECLARE_FINAL_TYPE (NbClassDesk, nb_class_desk, NB, CLASS_DESK, GObject)

/* Whether it is good enough for a new password. */
gboolean nb_password_check (const char *typed, GError **error);

typedef enum
{
  NB_DESK_LOOKING,
  NB_DESK_UNUSABLE, /* The problem says why. */
  NB_DESK_NOT_SET_UP,
  NB_DESK_LOCKED,
  NB_DESK_OPEN,
} NbDeskState;

/* Takes over @tie. */
NbClassDesk *nb_class_desk_new (NbAutosave *autosave, NbTie *tie);

/* It follows the pupils' work only while it is watched. */
void nb_class_desk_set_watched (NbClassDesk *self, gboolean watched);

NbDeskState nb_class_desk_get_state (NbClassDesk *self);
const char *nb_class_desk_get_folder (NbClassDesk *self);

/* The name of the class, or else of its folder. */
char *nb_class_desk_get_name (NbClassDesk *self);

/* What is wrong with the folder, in whole sentences, or NULL. Rows have problems of their own. */
char *nb_class_desk_describe_problem (NbClassDesk *self);

/* The next four take a moment, and end in "changed" or "refused". With @is_own_computer, this
 * computer keeps the class's key, so that it can reset the password. */
void nb_class_desk_set_up (NbClassDesk *self,
                           const char *name,
                           const char *password,
                           gboolean is_own_computer);
void nb_class_desk_unlock (NbClassDesk *self, const char *password, gboolean is_own_computer);

/* It must be open, or have kept the key. It is open afterwards. */
void nb_class_desk_set_password (NbClassDesk *self, const char *password);

/* Seals the loose sets and results into the class, and removes them. Setting up does that too.
 * Otherwise the rows must have been read. */
void nb_class_desk_take_in (NbClassDesk *self);
guint nb_class_desk_count_loose_files (NbClassDesk *self);

/* Whether one of those is under way. @progress, which may be NULL, gets a fraction or -1. */
gboolean nb_class_desk_is_busy (NbClassDesk *self, double *progress);

gboolean nb_class_desk_has_kept_key (NbClassDesk *self);
void nb_class_desk_lock (NbClassDesk *self);

/* Forgets the keys of all classes. */
void nb_class_keys_forget (NbAutosave *autosave);

/* Of NbResultRow, in order of name, as the teacher has named, merged and removed them. It is NULL
 * until they have been read. Each change makes a new array, so a reference to one stays as it is.
 */
GPtrArray *nb_class_desk_get_rows (NbClassDesk *self);

/* From here on it must be open. A pupil is known by the id of the card. */
void nb_class_desk_rename (NbClassDesk *self, const char *name);
void nb_class_desk_rename_pupil (NbClassDesk *self, const char *id, const char *name);
void nb_class_desk_set_removed (NbClassDesk *self, const char *id, gboolean removed);

/* Either code then opens the work of both. This cannot be taken back. */
void nb_class_desk_merge (NbClassDesk *self, const char *id, const char *into);

/* Of NbAssignment. The second takes over @plan. */
const GArray *nb_class_desk_get_plan (NbClassDesk *self);
void nb_class_desk_set_plan (NbClassDesk *self, GArray *plan);

/* Gives the class the new version of each of the teacher's @sets that has been edited since it was
 * handed out. It may be called in any state. Returns FALSE if that has to wait for the password. */
gboolean nb_class_desk_follow_sets (NbClassDesk *self, const GPtrArray *sets);
