#pragma once

/* What a site says, in a bubble or to a screen reader. Nothing that its table hides is told. */

#include "paint/table/nb-bubble.h"
#include "paint/table/nb-site.h"

/* What a move or an edit would do, or why it is no move. */
NbBubble nb_site_preview (const NbSite *self, NbMove move);
NbBubble nb_site_preview_edit (const NbSite *self, NbPlace place);

/* "Take-away 1-4", where the pieces do not tell the rule, and else NULL. */
char *nb_site_name_rules (const NbSite *self);

char *nb_site_get_accessible_name (const NbSite *self);

/* Its winning move, or how many it has. NULL when none are shown. */
char *nb_site_describe_wins (const NbSite *self);
