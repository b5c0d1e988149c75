#include "modes/host/posts.h"

#include "base/number.h"
#include "modes/host/keyed_file.h"

#include <inttypes.h>
#include <stdio.h>

/* One lock serves every topic, as a lock is a file that is never removed. */
static const char LOCK[] = "posts";

static TsvFormat format_of(const char *topic)
{
    TsvFormat format = {.version = 1, .columns = "player's id\tthe post's fields\tend"};
    snprintf(format.name, sizeof format.name, "%s", topic);
    return format;
}

/* An empty line takes the player's post away. */
static bool put(const Store *posts, const char *topic, int64_t player_id, const Text *line,
                Error *error)
{
    TsvFormat format = format_of(topic);
    char key[24];
    snprintf(key, sizeof key, "%" PRId64, player_id);
    return keyed_lock_and_put(posts, LOCK, &format, key, line, error);
}

bool post_publish(const Visit *visit, const char *topic, const char *const *fields, int field_count,
                  Error *error)
{
    Text line = {0};
    tsv_add_number(&line, visit->player.id);
    for (int i = 0; i < field_count; i++)
        tsv_add(&line, fields[i]);
    keyed_end_line(&line);
    bool done = (field_count <= MAX_POST_FIELDS && line.length <= MAX_POST_BYTES)
                    ? put(visit->posts, topic, visit->player.id, &line, error)
                    : FAIL(error, "it is too long to show to other players");
    text_free(&line);
    return done;
}

bool post_withdraw(const Store *posts, const char *topic, int64_t player_id, Error *error)
{
    return put(posts, topic, player_id, &(Text){0}, error);
}

typedef struct {
    TsvFormat format;
    int64_t own_id;
    Roster roster;
    PostReader *read_post;
    void *data;
} Reading;

static bool read_all(const Store *store, void *data, Error *error)
{
    const Reading *reading = data;
    TsvReader reader = tsv_open(store, &reading->format);
    for (int64_t id; keyed_next(&reader);) {
        const Player *author = number_parse(reader.fields[0], 1, PLAYER_IDS - 1, &id)
                                   ? roster_by_id(&reading->roster, id)
                                   : NULL;
        if (author && !author->banned && !author->erasing)
            reading->read_post(&(Post){author->name, id == reading->own_id, reader.fields + 1,
                                       reader.field_count - 1},
                               reading->data);
    }
    return tsv_close(&reader, error);
}

bool posts_read(const Visit *visit, const char *topic, PostReader *read_post, void *data,
                Error *error)
{
    Reading reading = {format_of(topic), visit->player.id, .read_post = read_post, .data = data};
    bool read = roster_read(&reading.roster, visit->roster, error) &&
                visit->posts->exclusively(visit->posts, LOCK, read_all, &reading, error);
    roster_free(&reading.roster);
    return read;
}
