/* "Did you mean": the known word nearest to a mistyped one. */
#pragma once

typedef struct {
    const char *typed;
    const char *best; /* NULL until a word is near enough. */
    int distance;
} Suggestion;

/* Start with `(Suggestion){.typed = word}` and offer each known word. */
void suggestion_offer(Suggestion *suggestion, const char *known);
