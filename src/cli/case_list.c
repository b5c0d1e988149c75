#include "cli/case_list.h"

#include "base/number.h"
#include "base/utf8.h"
#include "cli/json.h"
#include "cli/own_algorithms.h"
#include "cli/report.h"
#include "notation/notation.h"

/* Of a list of cases, with the gap after each; 0 for one that no case fills. */
typedef struct {
    int name, nickname, group;
} ColumnWidths;

static ColumnWidths widths_of(const CaseSet *set)
{
    enum { LEAST_NAME = 4, LEAST_NICKNAME = 24, LEAST_GROUP = 17 };
    ColumnWidths widths = {LEAST_NAME, 0, 0};
    for (const Case *item = set->cases; item < set->cases + set->count; item++) {
        widths.name = max_int(widths.name, utf8_width(item->name) + 1);
        if (*item->nickname)
            widths.nickname =
                max_int(widths.nickname, max_int(LEAST_NICKNAME, utf8_width(item->nickname) + 1));
        if (*item->group)
            widths.group = max_int(widths.group, max_int(LEAST_GROUP, utf8_width(item->group) + 1));
    }
    return widths;
}

static void add_padded(Text *text, const char *words, int width)
{
    text_printf(text, "%s%*s", words, width - utf8_width(words), "");
}

void case_list_print(const Puzzle *puzzle, const CaseSet *set, const bool *chosen, bool json)
{
    ColumnWidths widths = widths_of(set);
    AlgorithmBook *book = own_algorithms_load();
    for (int i = 0; i < set->count; i++) {
        if (chosen && !chosen[i])
            continue;
        const Case *item = &set->cases[i];
        Alg algorithm = case_algorithm(puzzle, set, book, i);
        bool is_own = case_has_own(puzzle, set, book, i);
        Text text = {0};
        if (json) {
            json_t *object =
                json_pack("{ss ss ss so}", "case", item->name, "name", item->nickname, "group",
                          item->group, "algorithm", json_moves(puzzle, &algorithm));
            if (is_own)
                json_object_set_new(object, "usual", json_moves(puzzle, &item->algorithm));
            text_add_json(&text, object);
        } else {
            text_printf(&text, "%s ", set->title);
            add_padded(&text, item->name, widths.name);
            add_padded(&text, item->nickname, widths.nickname);
            add_padded(&text, item->group, widths.group);
            alg_format(puzzle, &algorithm, &text);
            text_add(&text, is_own ? "  // yours" : "");
        }
        text_add(&text, "\n");
        print_text(&text);
        alg_free(&algorithm);
    }
    algorithm_book_free(book);
}
