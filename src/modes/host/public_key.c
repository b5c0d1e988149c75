#include "modes/host/public_key.h"

#include "base/scan.h"
#include "records/tsv.h"

#include <sha2.h>

static const TsvFormat admitted_format = {"admitted", 1, "hash of the key"};

static const char BASE64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";

static bool is_key_type(const char *word)
{
    return starts_with(word, "ssh-") || starts_with(word, "ecdsa-") || starts_with(word, "sk-");
}

/* A key is its type and then its Base64, which may stand between options and a comment. That
 * starts with the length of the type's name in four bytes, so always with AAAA. */
static bool key_on_line(const char *line, KeyHash *key)
{
    for (const char *word = line; word < line_end(line);) {
        const char *next = word + strcspn(word, " \t\r\n");
        next += strspn(next, " \t");
        size_t length = strspn(next, BASE64);
        if (is_key_type(word) && starts_with(next, "AAAA") && strchr(" \t\r\n", next[length])) {
            char digits[SHA256_DIGEST_STRING_LENGTH];
            SHA256Data((const uint8_t *)next, length, digits);
            *key = (KeyHash){0};
            memcpy(key->text, digits, KEY_HASH_DIGITS);
            return true;
        }
        word = next;
    }
    return false;
}

bool key_of_login(const char *methods, KeyHash *key, Error *error)
{
    for (const char *line = methods; *line; line = line_after(line))
        if (starts_with(line, "publickey ") && key_on_line(line, key))
            return true;
    return FAIL(error, "this host knows its players by their SSH keys, and you logged in without "
                       "one; ssh-keygen makes one");
}

static bool add_hashes(const char *list, Text *lines, Error *error)
{
    size_t number = 1;
    for (const char *line = list; *line; line = line_after(line), number++) {
        line = skip_byte_order_mark(line);
        line += strspn(line, " \t");
        KeyHash key;
        if (line == line_end(line) || *line == '#')
            continue;
        if (!key_on_line(line, &key))
            return FAIL(error,
                        "line %zu is no public key; one looks like \"ssh-ed25519 AAAA...\", as in "
                        "a .pub file",
                        number);
        tsv_add(lines, key.text);
        tsv_end_line(lines);
    }
    return lines->length > 0 || FAIL(error, "the list has no key, so it would admit nobody");
}

bool keys_admit_only(const Store *store, const char *list, Error *error)
{
    Text lines = {0};
    bool done =
        add_hashes(list, &lines, error) && tsv_replace(store, &admitted_format, &lines, error);
    text_free(&lines);
    return done;
}

bool keys_admit_all(const Store *store, Error *error)
{
    return tsv_replace(store, &admitted_format, &(Text){0}, error);
}

bool keys_count_admitted(const Store *store, size_t *count, Error *error)
{
    TsvReader reader = tsv_open(store, &admitted_format);
    for (*count = 0; tsv_next(&reader);)
        ++*count;
    return tsv_close(&reader, error);
}

bool key_is_admitted(const Store *store, KeyHash key, Error *error)
{
    bool has_list = false, is_listed = false;
    TsvReader reader = tsv_open(store, &admitted_format);
    while (!is_listed && tsv_next(&reader)) {
        has_list = true;
        is_listed = strcmp(reader.fields[0], key.text) == 0;
    }
    return tsv_close(&reader, error) &&
           (is_listed || !has_list ||
            FAIL(error, "this host admits only listed keys; send your public key to its owner"));
}
