/* All that a host reads: a visitor's command, a name, keys, a limit, and its own files. */
#include "base/scan.h"
#include "fuzz/fuzz.h"
#include "modes/daily/leaderboard.h"
#include "modes/host/limits.h"
#include "modes/host/request.h"
#include "support/memory_store.h"

static bool is_offered(const char *word)
{
    static const char *const options[] = {"--line",  "--print", "--play=",  "--share",  "--json",
                                          "--board", "--date=", "--moves=", "--format="};
    for (size_t i = 0; i < sizeof options / sizeof *options; i++)
        if (starts_with(word, options[i]))
            return true;
    return false;
}

static void read_request(const char *text)
{
    Request request;
    bool parsed = request_parse(text, &request, &(Error){0});
    for (int i = 0; parsed && i < request.count; i++) {
        const char *word = text_string(&request.words[i]);
        require(i ? is_offered(word) : strcmp(word, "daily") == 0 || strcmp(word, "export") == 0);
    }
    request_free(&request);
}

/* The one text stands for every file, so a seed has lines of each. */
static void read_files(const Text *text)
{
    static const char *const files[] = {"players.tsv", "arrivals.tsv", "limits.tsv",
                                        "daily-2026-01-01-4.tsv"};
    const Store *store = memory_store_create();
    for (size_t i = 0; i < sizeof files / sizeof *files; i++)
        text_add_bytes(memory_store_file(store, files[i]), text_string(text), text->length);
    Error error;
    Day day = day_from_date((Date){2026, 1, 1});
    Arrival arrival = {{"00000000000000000000000000000001"}, 1767225600000, {1}, 100, 100};
    Visit visit = {.roster = store, .posts = store};
    limits_read(&(Limits){0}, store, &error);
    keys_admit_only(store, text_string(text), &error);
    if (roster_enter(store, arrival, &visit.player, &error)) {
        roster_change(store, &visit.player, ROSTER_CHOOSE_NAME, "ann", &error);
        daily_result_submit(store, &visit, &(DailyResult){day, 4, .record = 4}, &error);
    }
    Leaderboard board = {0};
    leaderboard_read(&board, &visit, store, day, 4, &error);
    for (size_t i = 0; i < board.count; i++)
        require(!strpbrk(board.standings[i].name.text, "\033\t\n =") &&
                !strpbrk(leaderboard_solution(&board, &board.standings[i]), "\033\n"));
    leaderboard_free(&board);
    memory_store_free(store);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Text text = fuzz_text(data, size);
    Error error;
    read_request(text_string(&text));
    player_name_parse(text_string(&text), &(PlayerName){0}, &error);
    key_of_login(text_string(&text), &(KeyHash){0}, &error);
    limit_parse(text_string(&text), &(Limit){0}, &(int64_t){0}, &error);
    read_files(&text);
    text_free(&text);
    return 0;
}
