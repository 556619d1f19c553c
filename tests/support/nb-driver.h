#pragma once

/* Drives the built program from outside: real pointer and key events go in through xdotool, and
 * the accessible tree tells what is on screen. */

#include "session/game/nb-board-mode.h"
#include "support/nb-test.h"

void nb_driver_init (int *argc, char ***argv);

/* @argument may be NULL. */
void nb_driver_start (const char *argument);

/* Quits by keyboard, and checks that the program ends well. */
void nb_driver_quit (void);
void nb_driver_kill (void);

/* Sends SIGTERM, and checks the same. */
void nb_driver_terminate (void);

/* Each takes the accessible name of something on screen. */
gboolean nb_driver_sees (const char *name);
void nb_driver_wait_for (const char *name);
void nb_driver_click (const char *name);
void nb_driver_double_click (const char *name);
gboolean nb_driver_description_has (const char *name, const char *words);

/* Clicks a place on the board, whose game began at the position @start. */
void nb_driver_click_place (const char *start, guint term, NbPlace place);
void nb_driver_double_click_place (const char *start, guint term, NbPlace place);
/* Presses on one place and lets go on another. */
void nb_driver_drag_places (const char *start, guint term, NbPlace from, NbPlace to);
/* What that board shows, which bears on where its places are. At first it is as in Explore. */
void nb_driver_set_reveal (NbReveal reveal);

/* Fails if any control that has been on screen has no accessible name. Returns how many it saw. */
guint nb_driver_check_names (void);

/* Runs xdotool with these arguments. */
void nb_driver_send (const char *format, ...) G_GNUC_PRINTF (1, 2);
