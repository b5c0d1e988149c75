#include "records/exchange/import.h"

#include "base/memory.h"
#include "records/record_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <uniconv.h>
#include <uninorm.h>
#include <unistr.h>

/* Equal solves can be different ones, as when times without dates were typed in. So a file's nth
 * solve with some fingerprint is new only where the records have fewer than n. */
struct Sighting {
    uint64_t fingerprint;
    uint32_t kept;
    uint32_t file, in_file;
};

static Sighting *slot_for(const Import *import, uint64_t fingerprint)
{
    size_t mask = import->sighting_capacity - 1;
    size_t slot = record_id(0, fingerprint) & mask;
    while (import->sightings[slot].kept > 0 && import->sightings[slot].fingerprint != fingerprint)
        slot = (slot + 1) & mask;
    return &import->sightings[slot];
}

static void grow_sightings(Import *import)
{
    enum { FIRST_CAPACITY = 1024 };
    Sighting *old = import->sightings;
    size_t old_capacity = import->sighting_capacity;
    import->sighting_capacity = old_capacity > 0 ? 2 * old_capacity : FIRST_CAPACITY;
    import->sightings = allocate(import->sighting_capacity, sizeof *old);
    for (size_t i = 0; i < old_capacity; i++) {
        if (old[i].kept > 0)
            *slot_for(import, old[i].fingerprint) = old[i];
    }
    free(old);
}

/* A new one holds its place only once the caller has raised `kept`. */
static Sighting *sighting_of(Import *import, const Record *record)
{
    if (3 * import->sighting_count >= 2 * import->sighting_capacity)
        grow_sightings(import);
    uint64_t fingerprint = record_fingerprint(record);
    Sighting *sighting = slot_for(import, fingerprint);
    sighting->fingerprint = fingerprint;
    import->sighting_count += sighting->kept == 0;
    return sighting;
}

/* Deleted solves count too, so that importing a file again does not bring them back. */
bool import_begin(Import *import, const Store *store, Error *error)
{
    *import = (Import){.store = store};
    RecordScan scan = record_scan_open(store);
    while (record_scan_next(&scan))
        sighting_of(import, &scan.record)->kept++;
    return record_scan_close(&scan, error);
}

static bool admit(Import *import, const Record *record, Error *error)
{
    size_t series = series_table_index(&import->series, &record->series);
    if (series >= MAX_IMPORT_GROUPS)
        return FAIL(error, "there are more than %d groups", MAX_IMPORT_GROUPS);
    if (++import->solves > MAX_IMPORT_SOLVES)
        return FAIL(error, "there are more than %d solves", MAX_IMPORT_SOLVES);
    Sighting *sighting = sighting_of(import, record);
    if (sighting->file != import->file) {
        sighting->file = import->file;
        sighting->in_file = 0;
    }
    if (++sighting->in_file <= sighting->kept) {
        import->arrivals[series].known++;
        return true;
    }
    Record added = *record;
    added.id = record_id(sighting->fingerprint, sighting->kept++);
    record_line_add(&import->lines, &added);
    import->arrivals[series].added++;
    return true;
}

/* An accent can be spelt in two ways, which must not make two groups that look alike. */
static bool take(void *context, const Record *record, Error *error)
{
    Record normal = *record;
    const char *group = record->series.group ? record->series.group : "";
    uint8_t room[64];
    size_t size = sizeof room;
    uint8_t *name =
        u8_normalize(UNINORM_NFC, (const uint8_t *)group, strlen(group) + 1, room, &size);
    normal.series.group = name ? (const char *)name : group;
    bool admitted = admit(context, &normal, error);
    if (name != room)
        free(name);
    return admitted;
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static size_t line_at(const char *text, const char *place)
{
    size_t line = 1;
    for (; text < place; text++)
        line += *text == '\n';
    return line;
}

static bool read_text(ForeignReader *reader, const char *text, size_t length, Error *error)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";

    const char *broken = (const char *)u8_check((const uint8_t *)text, length);
    if (strlen(text) < length)
        return FAIL(error, "line %zu: this is not text, as it has a zero byte",
                    line_at(text, text + strlen(text)));
    if (broken)
        return FAIL(error,
                    "line %zu: this is not UTF-8; save it as that, or give its encoding, as in "
                    "--encoding windows-1252",
                    line_at(text, broken));
    if (starts_with(text, byte_order_mark))
        text += strlen(byte_order_mark);
    char first = text[strspn(text, " \t\r\n")];
    if (!first)
        return FAIL(error, "the file is empty");
    if (first == '{' || first == '[')
        return cstimer_read(reader, text, error);
    return table_read(reader, text, error);
}

static bool read_encoded(ForeignReader *reader, const Text *contents, const char *encoding,
                         Error *error)
{
    size_t length = 0;
    uint8_t *bytes = u8_conv_from_encoding(encoding, iconveh_error, text_string(contents),
                                           contents->length, NULL, NULL, &length);
    if (!bytes && errno == EILSEQ)
        return FAIL(error, "this is not %s text", encoding);
    if (!bytes)
        return FAIL(error, "this cannot be read as %s; `iconv -l` lists the encodings", encoding);
    size_t capacity = length;
    char *text = reserve(bytes, &capacity, length + 1, 1);
    text[length] = '\0';
    bool read = read_text(reader, text, length, error);
    free(text);
    return read;
}

bool import_read(Import *import, const Text *contents, const ImportOptions *options,
                 ForeignForm *form, Error *error)
{
    ForeignReader reader = {.options = options, .take = take, .context = import};
    const char *bytes = text_string(contents);
    bool marked_utf16 = starts_with(bytes, "\xFF\xFE") || starts_with(bytes, "\xFE\xFF");
    const char *encoding = marked_utf16 ? "UTF-16" : options->encoding;
    import->file++;
    bool read = encoding ? read_encoded(&reader, contents, encoding, error)
                         : read_text(&reader, bytes, contents->length, error);
    *form = reader.form;
    return read;
}

bool import_commit(const Import *import, Error *error)
{
    return import->lines.length == 0 ||
           tsv_append(import->store, &records_format, &import->lines, error);
}

void import_free(Import *import)
{
    series_table_free(&import->series);
    text_free(&import->lines);
    free(import->sightings);
    import->sightings = NULL;
}
