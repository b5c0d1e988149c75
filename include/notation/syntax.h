/* An algorithm as written, with its brackets and repeats not yet expanded. */
#pragma once

#include "model/move.h"

typedef enum { NODE_MOVE, NODE_GROUP, NODE_CONJUGATE, NODE_COMMUTATOR } NodeKind;

/* Nodes are stored flat, each bracket before its contents. */
typedef struct {
    uint8_t kind;
    bool inverted;
    Move move;
    uint32_t middle; /* The node after the comma or colon; `end` in a plain group. */
    uint32_t end;    /* The node after all that this one holds. */
    uint32_t repeats;
    uint32_t length; /* Moves once expanded, stopping at UINT32_MAX. */
} Node;

typedef struct {
    Node *nodes; /* The first is a group that holds the rest. Release them with free(). */
    size_t count, capacity;
} Syntax;

bool syntax_parse(const Puzzle *puzzle, const char *text, Syntax *syntax, Error *error);
